import type { NeighbourKey } from "@hedgerow/shared/bots";
import type { Seat } from "@hedgerow/shared/duel";
import { useEffect, useRef } from "preact/hooks";
import { drawPortrait } from "../render/art/figures/portrait.ts";

/** A head and shoulders, as sharp as whatever square the styles give it. */
export function Portrait({ who }: { who: Seat | NeighbourKey }) {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current;
    if (!canvas) return;
    const observer = new ResizeObserver(() => {
      canvas.width = canvas.height = Math.ceil(canvas.clientWidth * Math.max(2, devicePixelRatio));
      if (canvas.width > 0) drawPortrait(canvas, who);
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }, [who]);
  return (
    <span class="portrait" aria-hidden="true">
      <canvas ref={ref} />
    </span>
  );
}
