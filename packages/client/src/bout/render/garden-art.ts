import type { Seat } from "@hedgerow/shared/duel";
import type { GardenKey } from "./art/garden/gardens.ts";
import type { Hour } from "./art/garden/hours.ts";
import type { Baked, Piece } from "./art/garden/piece.ts";
import type { LawnLook, Plot } from "./art/garden/plot.ts";

export type BakedPiece = Omit<Piece, "paint"> & { baked: Baked };

/** The sky and the lawns. */
export interface Land {
  sky: Baked;
  glaze: Baked;
  lawns: Record<Seat, LawnLook & { rows: Baked[] }>;
}

/** One garden, painted for one size of screen. It is only data and bitmaps, so that it can cross between threads. */
export interface GardenArt {
  key: GardenKey;
  /** The pixels to a metre that it was painted at. */
  scale: number;
  hour: Hour;
  chimneys: Record<Seat, Plot["chimney"]>;
  timber: Record<"fence" | "pole" | "mallet" | Seat, Baked>;
  scars: Baked[];
  /** A flat garden has no land, and only the pieces in front of the fencers. Its panorama holds the rest. */
  pieces: BakedPiece[];
  land: Land | null;
}

export function bitmapsOf({ timber, scars, pieces, land }: GardenArt): ImageBitmap[] {
  const ofLand = land ? [land.sky, land.glaze, ...land.lawns.player.rows, ...land.lawns.rival.rows] : [];
  const all = [...Object.values(timber), ...scars, ...pieces.map(({ baked }) => baked), ...ofLand];
  return all.map(({ image }) => image);
}

/** Gives the pixels back now; a browser counts them against the page until they are collected. */
export function release(art: GardenArt): void {
  for (const bitmap of bitmapsOf(art)) bitmap.close();
}
