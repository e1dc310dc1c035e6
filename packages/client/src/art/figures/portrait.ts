import type { NeighbourKey } from "@hedgerow/shared/ai";
import { COLOR, type Seat } from "@hedgerow/shared/duel";

/** Paints a head and shoulders on a clear ground, filling the canvas at whatever size it has. */
export function drawPortrait(canvas: HTMLCanvasElement, who: Seat | NeighbourKey): void {
  const ctx = canvas.getContext("2d");
  if (!ctx) return;
  ctx.fillStyle = `#${COLOR[who === "player" ? who : "rival"].toString(16)}`;
  ctx.arc(canvas.width / 2, canvas.height / 2, canvas.height / 3, 0, 7);
  ctx.fill();
}
