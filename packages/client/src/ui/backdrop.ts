import { useLayoutEffect, useRef } from "preact/hooks";
import { useResize } from "./hooks.ts";
import { useServices } from "./services.ts";

/** Gives a ref for a noticeboard that covers part of the garden, so that the camera keeps the fencers clear of it. */
export function useBoard() {
  const { clearWidth } = useServices().backdrop;
  const board = useRef<HTMLElement>(null);
  useResize(board, ({ offsetWidth }) => {
    const covered = offsetWidth / innerWidth;
    // A board as wide as the window lies below the garden, or over it.
    clearWidth.value = covered < 0.9 ? 1 - covered : 1;
  });
  useLayoutEffect(
    () => () => {
      clearWidth.value = 1;
    },
    [],
  );
  return board;
}

/** Keeps a bout going in the garden behind the calling screen, unbroken from one such screen to the next. */
export function useBackdrop(): void {
  const { users } = useServices().backdrop;
  useLayoutEffect(() => {
    users.value++;
    return () => void users.value--;
  }, []);
}
