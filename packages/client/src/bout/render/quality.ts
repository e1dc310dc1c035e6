import type { Quality } from "../../platform/settings.ts";

/** What one step of quality draws. Fencers, their tells and the line are the same at every step. */
export interface Step {
  /** The most canvas pixels to a CSS pixel, and in all. A larger picture is enlarged by the browser. */
  maxRatio: number;
  maxPixels: number;
  /** The garden is one panorama, with no parallax or wind, in place of some two hundred images. */
  flat: boolean;
  /** The camera zooms only when it must, so that scenery can be copied without filtering, at a fifth of the cost. */
  steady: boolean;
}

const PIXELS_4K = 3840 * 2160;

export const STEPS: Record<Quality, Step> = {
  low: { maxRatio: 2, maxPixels: PIXELS_4K, flat: true, steady: true },
  medium: { maxRatio: 2, maxPixels: PIXELS_4K, flat: true, steady: false },
  high: { maxRatio: 2, maxPixels: 1920 * 1080, flat: false, steady: false },
  full: { maxRatio: Number.POSITIVE_INFINITY, maxPixels: PIXELS_4K, flat: false, steady: false },
};
