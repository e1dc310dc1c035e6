import type { GardenKey } from "../art/garden/gardens.ts";
import type { GardenArt } from "../garden-art.ts";
import type { Lie } from "../lawn.ts";

export interface GardenOrder {
  key: GardenKey;
  scale: number;
  flat: boolean;
}

/** The garden through a lens that takes in all that the camera can. */
export interface PanoramaOrder extends Lie {
  /** The row at which the sky's colours begin: the top of the screen in the usual shot. */
  skyY: number;
}

/** What the page may ask of the painter's thread. */
export interface Jobs {
  hasGraphicsCard(): boolean;
  garden(order: GardenOrder): GardenArt;
  /** Of the latest garden, which must have been a flat one. */
  panorama(order: PanoramaOrder): ImageBitmap;
}

export type Job = { [Name in keyof Jobs]: { name: Name; order: Parameters<Jobs[Name]>[0] } }[keyof Jobs];
