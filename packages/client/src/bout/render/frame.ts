import type { BoutView } from "../../session/session.ts";
import type { Baked, Piece, Place } from "./art/garden/piece.ts";
import type { Context2D } from "./art/palette.ts";
import type { Ground } from "./ground.ts";
import { groundY, halfSpan, type Lens, screenX } from "./lens.ts";
import type { Step } from "./quality.ts";

/** What every layer is drawn from. */
export interface Frame {
  view: BoutView;
  lens: Lens;
  ground: Ground;
  /** The clock of wind and wildlife, which stands still under reduced motion. */
  seconds: number;
  /** The frame is to be drawn with reduced motion. */
  still: boolean;
  step: Step;
}

/** Display-list order. Whatever stands in the garden is ordered by its depth, which lies between these. */
export const ORDER = { sky: -1, lawn: 0.46, fencers: 1, overlay: 9 } as const;

export const orderOf = (piece: Pick<Piece, "order" | "depth">, place?: Place): number =>
  piece.order ?? place?.depth ?? piece.depth;

/** Copies a picture that repeats along x, in pixels, from `left` to `right` metres and no further than can be seen. */
export function drawRun(
  ctx: Context2D,
  lens: Lens,
  { image, top, pixelsPerMetre }: Baked,
  { depth, period, origin }: { depth: number; period: number; origin: number },
  left: number,
  right: number,
  lift = 0,
): void {
  const scale = lens.scale * depth;
  const from = Math.max(left, lens.x - halfSpan(lens, depth));
  const to = Math.min(right, lens.x + halfSpan(lens, depth));
  const y = groundY(lens, depth) + (top - lift) * scale;
  const height = (image.height / pixelsPerMetre) * scale;
  for (let start = origin + Math.floor((from - origin) / period) * period; start < to; start += period) {
    const first = Math.max(from, start);
    const last = Math.min(to, start + period);
    // Whole pixels, or the joins would show as hairlines.
    const x = Math.round(screenX(lens, first, depth));
    const width = Math.round(screenX(lens, last, depth)) - x;
    if (width <= 0) continue;
    const source = (first - start) * pixelsPerMetre;
    ctx.drawImage(image, source, 0, (last - first) * pixelsPerMetre, image.height, x, y, width, height);
  }
}

/** Copies a picture to the origin of a context that is in metres. */
export function stamp(ctx: Context2D, { image, left, top, pixelsPerMetre }: Baked): void {
  ctx.drawImage(image, left, top, image.width / pixelsPerMetre, image.height / pixelsPerMetre);
}
