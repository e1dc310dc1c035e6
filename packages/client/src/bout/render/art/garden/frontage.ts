import type { NeighbourKey } from "@hedgerow/shared/bots";
import { Brush } from "./brush.ts";
import { bush, tree } from "./foliage.ts";
import { GARDENS } from "./gardens.ts";
import { NOON } from "./hours.ts";

const WIDTH_METRES = 14.5;
const LAWN_METRES = 1.5;
/** Near enough to be clear of haze. */
const DEPTH = 0.7;

/**
 * Paints a neighbour's house as it is seen from the lane, on a clear ground and standing on the canvas's bottom edge.
 * All are in one light, whatever the hour of their bouts, since they are shown side by side.
 */
export function drawFrontage(canvas: HTMLCanvasElement, who: NeighbourKey): void {
  const ctx = canvas.getContext("2d");
  if (!ctx) return;
  const { hour, rival } = GARDENS[who];
  const scale = canvas.width / WIDTH_METRES;
  ctx.setTransform(scale, 0, 0, scale, canvas.width / 2, canvas.height - LAWN_METRES * scale);
  const b = new Brush(ctx, NOON, DEPTH, who.length);
  for (const side of [-1, 1])
    b.at(side * 5.2, 0, 1, () =>
      tree(b, b.between(4.5, 6.5), 1.7, { colour: b.pick(hour.leaves), leaf: 0.45 }, 7),
    );
  rival.house(b);
  b.fill(b.tone(rival.lawn.colour, 0.9), () => ctx.roundRect(-7.1, 0, 14.2, 3, 0.6));
  for (const x of [-6.2, -4.9, -3.6, -2.3, 2.3, 3.6, 4.9, 6.2])
    bush(b, x, LAWN_METRES - 0.5, 0.85, 0.65, { colour: 0x3f8850, leaf: 0.35 });
  b.poly(b.tone(0xe8d4a4, 1), -0.5, 0.1, 0.5, 0.1, 1.1, LAWN_METRES, -1.1, LAWN_METRES);
}
