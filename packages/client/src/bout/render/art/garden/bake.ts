import { Random } from "@hedgerow/shared/duel";
import { blankCanvas, toBitmap } from "../bitmaps.ts";
import { Brush } from "./brush.ts";
import type { Hour } from "./hours.ts";
import type { Baked, Picture } from "./piece.ts";

/** Wider canvases lose the graphics card on many phones. */
const MAX_PIXELS = 4096;

/** The tooth of the paper: warm and cool flecks, drawn out a little along the stroke. */
function grainTile(): OffscreenCanvas {
  const ctx = blankCanvas(160, 160);
  const random = new Random(7);
  for (let fleck = 0; fleck < 5200; fleck++) {
    ctx.fillStyle = fleck % 2 ? "#fff6dc" : "#1e2444";
    ctx.globalAlpha = random.between(0.015, 0.085);
    ctx.fillRect(
      random.between(-2, 160),
      random.between(0, 160),
      random.between(1, 3),
      random.between(1, 1.6),
    );
  }
  return ctx.canvas;
}

/**
 * Gives a function that paints pictures for a screen with `scale` pixels to a metre on the piste.
 * The same pictures in the same order get the same strokes.
 */
export function baker(hour: Hour, scale: number): (picture: Picture) => Baked {
  const grain = grainTile();
  let count = 0;
  return (picture) => {
    const [left, top, right, bottom] = picture.box;
    const { depth, size = depth, sharpness = 1 } = picture;
    const pixelsPerMetre = Math.min(scale * size * sharpness, MAX_PIXELS / (right - left));
    const pixels = (metres: number) => Math.max(1, Math.ceil(metres * pixelsPerMetre));
    const ctx = blankCanvas(pixels(right - left), pixels(bottom - top));
    ctx.setTransform(pixelsPerMetre, 0, 0, pixelsPerMetre, -left * pixelsPerMetre, -top * pixelsPerMetre);
    picture.paint(new Brush(ctx, hour, depth, count++ * 7919));
    if (sharpness >= 1) {
      ctx.resetTransform();
      ctx.globalAlpha = Math.min(1, 0.35 + depth * 1.6);
      ctx.globalCompositeOperation = "source-atop";
      ctx.fillStyle = ctx.createPattern(grain, "repeat") ?? "#0000";
      ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
    }
    return { image: toBitmap(ctx), left, top, pixelsPerMetre };
  };
}
