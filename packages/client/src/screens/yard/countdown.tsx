import { useEffect, useLayoutEffect, useReducer, useRef } from "preact/hooks";

/** A bar that fills, or drains, until `endsAt`. It is information, so it moves under reduced motion too. */
export function Fuse({
  endsAt,
  totalMs,
  drains = false,
}: {
  endsAt: number;
  totalMs: number;
  drains?: boolean;
}) {
  const bar = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const animation = bar.current?.animate(
      { transform: ["scaleX(0)", "scaleX(1)"] },
      { duration: totalMs, fill: "both", direction: drains ? "reverse" : "normal" },
    );
    if (animation) animation.currentTime = totalMs - (endsAt - performance.now());
    return () => animation?.cancel();
  }, [endsAt, totalMs, drains]);
  return <span ref={bar} class="yard-fuse" />;
}

/** The time now. The component is rendered again as each of these moments passes. */
export function useNow(moments: readonly number[]): number {
  const [renders, again] = useReducer<number, void>((count) => count + 1, 0);
  const now = performance.now();
  const next = Math.min(...moments.filter((moment) => moment > now));
  useEffect(() => {
    if (!Number.isFinite(next)) return;
    const timer = setTimeout(again, Math.ceil(next - performance.now()));
    return () => clearTimeout(timer);
  }, [next, renders]);
  return now;
}
