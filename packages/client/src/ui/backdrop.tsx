import type { NeighbourKey } from "@hedgerow/shared/bots";
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const askers = signal(0);

/** The neighbour whose gate this person is at, and whose garden is therefore shown. */
export const atGateOf = signal<NeighbourKey | null>(null);

/** The share of the garden's width that a noticeboard leaves in view, for the camera to keep the fencers in. */
export const clearWidth = signal(1);

/** Gives a ref for the element that is such a board. */
export function useBoard() {
  const board = useRef<HTMLElement>(null);
  useEffect(() => {
    if (!board.current) return;
    const observer = new ResizeObserver(() => {
      const covered = (board.current?.offsetWidth ?? 0) / innerWidth;
      // A board as wide as the window lies below the garden, or over it.
      clearWidth.value = covered < 0.9 ? 1 - covered : 1;
    });
    observer.observe(board.current);
    return () => {
      observer.disconnect();
      clearWidth.value = 1;
    };
  }, []);
  return board;
}

/** Keeps a bout going in the garden behind the calling screen, unbroken from one such screen to the next. */
export function useBackdrop(): void {
  useLayoutEffect(() => {
    askers.value++;
    return () => void askers.value--;
  }, []);
}

export function Backdrop() {
  const frame = useRef<HTMLDivElement>(null);
  const wanted = askers.value > 0;
  useEffect(() => {
    const parent = frame.current;
    if (!wanted || !parent) return;
    let stop: (() => void) | undefined;
    let gone = false;
    import("../bout/hud/exhibition.ts").then(
      ({ exhibit }) => {
        if (!gone) stop = exhibit(parent);
      },
      // The menus work as well before a plain sky.
      () => {},
    );
    return () => {
      gone = true;
      stop?.();
    };
  }, [wanted]);
  return <div class="backdrop" ref={frame} hidden={!wanted} />;
}
