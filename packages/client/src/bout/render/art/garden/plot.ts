import type { Rgb } from "../palette.ts";
import type { Brush } from "./brush.ts";
import type { Piece } from "./piece.ts";

/** The planes on which every garden is laid out. */
export const DEPTH = {
  house: 0.3,
  orchard: 0.35,
  wall: 0.4,
  beds: 0.43,
  /** The lawn starts under the border. */
  lawn: 0.458,
  border: 0.47,
  ornament: 0.52,
  fence: 0.77,
  hedgeEnd: 0.81,
} as const;

/** How far from the middle each house stands. */
export const HOUSE_X = 12.4;

/** Metres from the eye to the piste. */
export const EYE_DISTANCE = 7.5;

/** The depth of the ground `away` metres behind the piste. */
export const depthAt = (away: number): number => EYE_DISTANCE / (EYE_DISTANCE + away);

/** Walls and borders are painted in lengths of this many metres, and repeated. */
export const RUN = 13;

export interface LawnLook {
  colour: Rgb;
  /** The pattern that the mower leaves. */
  mowing: "stripes" | "chequers" | "swathes" | "diamonds";
  /** Metres that the grass stands. */
  length: number;
  /** What is allowed to flower in it. */
  weeds: readonly Rgb[];
}

/** Everything that belongs to one household, for whichever side of the line it lives on. */
export interface Plot {
  /** Centred on the origin, within 7.5 m either side and 10.5 m high. */
  house(b: Brush): void;
  /** Where smoke leaves the house. */
  chimney: { x: number; y: number };
  /** From 0 to `RUN`. */
  wall(b: Brush): void;
  border(b: Brush): void;
  /** One slice across the hedge, within 0.9 m either side and 2 m high. */
  hedge(b: Brush): void;
  /** What stands on the hedge's near end, up to 3.4 m high. */
  finial?(b: Brush): void;
  /** One of the plants at the very front of the picture, rooted at `x` and up to 0.75 m high. */
  foreground(b: Brush, x: number): void;
  lawn: LawnLook;
  pieces: readonly Piece[];
}
