import type { Brush } from "./brush.ts";

/** Something painted once and then only copied to the screen. */
export interface Picture {
  /** Left, top, right and bottom, in its own metres from its origin. */
  box: readonly [number, number, number, number];
  /** The plane that it is painted for, which sets its haze. */
  depth: number;
  /** How large its metres are beside the piste's. That is `depth`, unless it is too far off to be measured. */
  size?: number;
  /** Below 1 for soft things, which need fewer pixels and take no grain. */
  sharpness?: number;
  paint(brush: Brush): void;
}

export interface Place {
  x: number;
  /** Metres above the ground. */
  lift?: number;
  /** When it does not stand on the plane that it was painted for. */
  depth?: number;
  scale?: number;
  mirrored?: boolean;
}

/** A picture, the places where copies of it stand, and how they move. */
export interface Piece extends Picture {
  places: readonly Place[];
  /** Radians that a gust turns it about its origin. */
  sway?: number;
  /** Metres a second that it sails on the wind. */
  drift?: number;
  /** Metres that it jumps when a touch is scored. */
  startle?: number;
  /** Its x is measured from the hedge on this side, or it stands on the picture's bottom edge. */
  anchor?: -1 | 1 | "foot";
  /** Where it comes in the picture, when that is not at its depth. */
  order?: number;
}

export interface Baked {
  image: ImageBitmap;
  /** The picture's box, grown to whole pixels. */
  left: number;
  top: number;
  pixelsPerMetre: number;
}

export const at = (...xs: number[]): Place[] => xs.map((x) => ({ x }));
