import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const askers = signal(0);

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
    import("./exhibition.ts").then(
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
