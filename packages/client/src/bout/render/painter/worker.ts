import { blankCanvas, toBitmap } from "../art/bitmaps.ts";
import { ORDER, orderOf } from "../frame.ts";
import { bitmapsOf, type GardenArt, release } from "../garden-art.ts";
import type { GardenOrder, Job, PanoramaOrder } from "./jobs.ts";
import { paintGarden, paintPanorama } from "./paint.ts";

/** The latest garden if it is flat, kept for its panoramas. */
let kept: GardenArt | null = null;

const answer = (value: unknown, transfer: Transferable[] = []) => postMessage(value, { transfer });

/** Turning a million pixels costs this thread next to nothing with a graphics card, and 4 ms or more without. */
function hasGraphicsCard(): void {
  const source = blankCanvas(8, 8);
  source.fillRect(0, 0, 5, 5);
  const tries = [1, 2, 3].map(() => {
    const ctx = blankCanvas(1000, 1000);
    const startMs = performance.now();
    ctx.rotate(0.01);
    ctx.drawImage(source.canvas, 0, 0, 1000, 1000);
    toBitmap(ctx).close();
    return performance.now() - startMs;
  });
  answer(Math.min(...tries) < 2.5);
}

function garden({ key, scale, flat }: GardenOrder): void {
  if (kept) release(kept);
  kept = null;
  const art = paintGarden(key, scale);
  if (flat) {
    kept = art;
    // Copied and not handed over, since panoramas need the scars too.
    answer({ ...art, land: null, pieces: art.pieces.filter((piece) => orderOf(piece) > ORDER.fencers) });
  } else {
    answer(art, bitmapsOf(art));
  }
}

function panorama(order: PanoramaOrder): void {
  if (!kept?.land) throw new Error("A panorama was ordered before its garden.");
  const bitmap = paintPanorama(kept, kept.land, order);
  answer(bitmap, [bitmap]);
}

addEventListener("message", ({ data: job }: MessageEvent<Job>) => {
  if (job.name === "garden") garden(job.order);
  else if (job.name === "panorama") panorama(job.order);
  else hasGraphicsCard();
});
