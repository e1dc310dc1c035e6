import type { GardenKey } from "../art/garden/gardens.ts";
import type { GardenArt } from "../garden-art.ts";
import type { Lie } from "../lawn.ts";

export interface GardenRequest {
  key: GardenKey;
  scale: number;
  flat: boolean;
}

/** One picture of the whole garden. Its lens is wide enough to cover every shot that the camera may take. */
export interface PanoramaRequest extends Lie {
  /** The row at which the sky's colours begin: the top of the screen in the usual shot. */
  skyY: number;
}

/** What the page may ask of the painter's thread. */
export interface Jobs {
  hasGraphicsCard(): boolean;
  garden(request: GardenRequest): GardenArt;
  /** Of the latest garden, which must have been a flat one. */
  panorama(request: PanoramaRequest): ImageBitmap;
}
