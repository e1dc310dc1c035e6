import type { Context2D } from "./art/palette.ts";

/**
 * One-point perspective. A plane's `depth` is how large things on it look beside the same things on the piste:
 * 1 is the piste, 0 the horizon, and above 1 is nearer than the fencers.
 */
export interface Lens {
  /** The picture, in device pixels. */
  width: number;
  height: number;
  /** The point of the lawn in the middle of the picture. */
  x: number;
  /** How far `x` is to the right of the eye. It is 0 while the eye travels with the camera. */
  offAxis: number;
  /** Pixels to a metre on the piste. */
  scale: number;
  /** The row of pixels on which the fencers stand. */
  pisteY: number;
  /** Metres from the lawn up to the eye. */
  eye: number;
}

export const screenX = (lens: Lens, x: number, depth: number): number =>
  lens.width / 2 + ((x - lens.x + lens.offAxis) * depth - lens.offAxis) * lens.scale;

export const groundY = (lens: Lens, depth: number): number =>
  lens.pisteY + (depth - 1) * lens.eye * lens.scale;

/** The depth of the ground at the picture's bottom edge. */
export const nearestDepth = (lens: Lens): number => 1 + (lens.height - lens.pisteY) / (lens.eye * lens.scale);

/** How far either side of `lens.x` the picture may reach at `depth`, in metres. */
export const halfSpan = (lens: Lens, depth: number): number =>
  (lens.width / 2 / lens.scale + Math.abs(lens.offAxis * (1 - depth))) / depth;

/** Sets `ctx` to metres on an upright plane, with the origin on the ground at `x` and y negative upwards. */
export function standAt(ctx: Context2D, lens: Lens, x: number, depth: number): void {
  const scale = lens.scale * depth;
  ctx.setTransform(scale, 0, 0, scale, screenX(lens, x, depth), groundY(lens, depth));
}

/** Adds to the path, in pixels, the patch of ground between two values of x and two depths. */
export function tracePatch(
  ctx: Context2D,
  lens: Lens,
  left: number,
  right: number,
  far: number,
  near: number,
): void {
  ctx.moveTo(screenX(lens, left, far), groundY(lens, far));
  ctx.lineTo(screenX(lens, right, far), groundY(lens, far));
  ctx.lineTo(screenX(lens, right, near), groundY(lens, near));
  ctx.lineTo(screenX(lens, left, near), groundY(lens, near));
  ctx.closePath();
}
