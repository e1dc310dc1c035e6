import type { NeighbourKey } from "@hedgerow/shared/bots";
import type { Seat } from "@hedgerow/shared/duel";
import { useRef } from "preact/hooks";
import { useResize } from "../../ui/hooks.ts";
import { drawPortrait } from "../render/art/figures/portrait.ts";
import { useRenderHost } from "./render-host.ts";

/** A head and shoulders, as sharp as whatever square the styles give it. */
export function Portrait({ who }: { who: Seat | NeighbourKey }) {
  const { wipes } = useRenderHost();
  const ref = useRef<HTMLCanvasElement>(null);
  function paint(canvas: HTMLCanvasElement): void {
    canvas.width = canvas.height = Math.ceil(canvas.clientWidth * Math.max(2, devicePixelRatio));
    if (canvas.width > 0) drawPortrait(canvas, who);
  }
  useResize(ref, paint, `${who} ${wipes.value}`);
  return (
    <span class="portrait" aria-hidden="true">
      <canvas ref={ref} />
    </span>
  );
}
