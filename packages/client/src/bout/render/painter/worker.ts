import { createBirpc } from "birpc";
import { blankCanvas, toBitmap } from "../art/bitmaps.ts";
import { ORDER, orderOf } from "../frame.ts";
import { bitmapsOf, type GardenArt, release } from "../garden-art.ts";
import type { GardenRequest, Jobs, PanoramaRequest } from "./jobs.ts";
import { paintGarden, paintPanorama } from "./paint.ts";

/** The latest garden if it is flat, kept for its panoramas. */
let kept: GardenArt | null = null;

/** Bitmaps to hand over, and not copy, with the answer to the job in hand. */
const transfers: Transferable[] = [];

/** Turning a million pixels costs this thread next to nothing with a graphics card, and 4 ms or more without. */
function hasGraphicsCard(): boolean {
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
  return Math.min(...tries) < 2.5;
}

function garden({ key, scale, flat }: GardenRequest): GardenArt {
  if (kept) release(kept);
  kept = null;
  const art = paintGarden(key, scale);
  if (flat) {
    kept = art;
    // Copied and not handed over, since panoramas need the scars too.
    return { ...art, land: null, pieces: art.pieces.filter((piece) => orderOf(piece) > ORDER.fencers) };
  }
  transfers.push(...bitmapsOf(art));
  return art;
}

function panorama(request: PanoramaRequest): ImageBitmap {
  if (!kept?.land) throw new Error("A panorama was requested before its garden.");
  const bitmap = paintPanorama(kept, kept.land, request);
  transfers.push(bitmap);
  return bitmap;
}

createBirpc<object, Jobs>(
  { hasGraphicsCard, garden, panorama },
  {
    post: (message) => postMessage(message, { transfer: transfers.splice(0) }),
    on: (receive) => addEventListener("message", ({ data }) => receive(data)),
  },
);
