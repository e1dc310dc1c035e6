import type { Seat } from "@hedgerow/shared/duel";
import { blankCanvas, toBitmap } from "../art/bitmaps.ts";
import { baker } from "../art/garden/bake.ts";
import { GARDENS, type GardenKey, piecesOf } from "../art/garden/gardens.ts";
import { SKY } from "../art/garden/sky.ts";
import { GLAZE } from "../art/garden/sunlight.ts";
import { FENCE, MALLET, POLE, post } from "../art/garden/timber.ts";
import { grassRow, rowDepth, SCAR } from "../art/garden/turf.ts";
import { drawSmoke } from "../effects/wildlife.ts";
import { ORDER, orderOf, stamp } from "../frame.ts";
import type { GardenArt, Land } from "../garden-art.ts";
import { drawBackdrop, drawMowing, drawTurf } from "../lawn.ts";
import { screenX } from "../lens.ts";
import { CALM, placementOf } from "../placement.ts";
import type { PanoramaRequest } from "./jobs.ts";

/** Rows of grass that are nearer than these are enlarged copies of the last. */
const PAINTED_ROWS = 9;

export function paintGarden(key: GardenKey, scale: number): GardenArt {
  const garden = GARDENS[key];
  const bake = baker(garden.hour, scale);
  const lawnOf = (seat: Seat) => {
    const { lawn } = garden[seat];
    return {
      ...lawn,
      rows: Array.from({ length: PAINTED_ROWS }, (_, row) => bake(grassRow(lawn, rowDepth(row)))),
    };
  };
  // Each picture's strokes depend on its place in this order.
  const sky = bake(SKY);
  const pieces = piecesOf(garden).map(({ paint, ...piece }) => ({
    ...piece,
    baked: bake({ ...piece, paint }),
  }));
  const lawns = { player: lawnOf("player"), rival: lawnOf("rival") };
  const scars = Array.from({ length: 4 }, () => bake(SCAR));
  return {
    key,
    scale,
    hour: garden.hour,
    chimneys: { player: garden.player.chimney, rival: garden.rival.chimney },
    pieces,
    scars,
    land: { sky, lawns, glaze: bake(GLAZE) },
    timber: {
      fence: bake(FENCE),
      pole: bake(POLE),
      mallet: bake(MALLET),
      player: bake(post("player")),
      rival: bake(post("rival")),
    },
  };
}

/** All that lies behind the fencers and stays put between touches, as one opaque picture. */
export function paintPanorama(art: GardenArt, land: Land, request: PanoramaRequest): ImageBitmap {
  const { lens, lineLimit, skyY } = request;
  const ctx = blankCanvas(lens.width, lens.height, { alpha: false });
  const copies = art.pieces
    .flatMap((piece) => piece.places.map((place) => ({ piece, place, order: orderOf(piece, place) })))
    .sort((a, b) => a.order - b.order);
  function drawPieces(from: number, to: number): void {
    for (const { piece, place } of copies.filter((copy) => copy.order >= from && copy.order < to)) {
      const { x, y, size } = placementOf(piece, place, lens, lineLimit, CALM);
      const pixelX = screenX(lens, 0, place.depth ?? piece.depth) + x * lens.scale;
      const scale = size * lens.scale;
      ctx.setTransform(place.mirrored ? -scale : scale, 0, 0, scale, pixelX, lens.pisteY + y * lens.scale);
      stamp(ctx, piece.baked);
    }
    ctx.resetTransform();
  }
  drawBackdrop(ctx, lens, art.hour, land, skyY);
  drawPieces(ORDER.sky, ORDER.lawn);
  drawSmoke(ctx, lens, 0, art);
  ctx.resetTransform();
  drawMowing(ctx, request, art.hour, land);
  drawTurf(ctx, request, art, land);
  drawPieces(ORDER.lawn, ORDER.fencers);
  return toBitmap(ctx);
}
