import { COLOR } from "@hedgerow/shared/duel";

/** A colour as 0xRRGGBB. */
export type Rgb = number;

/** The game's named colours. Full saturation is kept for the two seats, so that fencers and their marks stand out. */
export const PALETTE = {
  ink: 0x22262e,
  cream: 0xfbf3dc,
  lawn: 0x7fae4e,
  soil: 0x54392a,
  gold: 0xf4c44e,
  player: COLOR.player,
  rival: COLOR.rival,
} as const satisfies Record<string, Rgb>;

const channel = (colour: Rgb, shift: number): number => (colour >> shift) & 255;

function combine(a: Rgb, b: Rgb, each: (a: number, b: number) => number): Rgb {
  const at = (shift: number) =>
    Math.max(0, Math.min(255, Math.round(each(channel(a, shift), channel(b, shift))))) << shift;
  return at(16) | at(8) | at(0);
}

export const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  combine(from, to, (a, b) => a + (b - a) * share);

/** `colour` as it looks under a light of the colour `light`. */
export const under = (colour: Rgb, light: Rgb): Rgb => combine(colour, light, (a, b) => (a * b) / 255);

export function css(colour: Rgb, alpha = 1): string {
  const hex = `#${colour.toString(16).padStart(6, "0")}`;
  if (alpha >= 1) return hex;
  return (
    hex +
    Math.round(Math.max(0, alpha) * 255)
      .toString(16)
      .padStart(2, "0")
  );
}

/** Scenery is painted off the screen, with some of the code that draws on it. */
export type Context2D = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export type Paint = string | CanvasGradient;

export function fillPath(ctx: Context2D, paint: Paint): void {
  ctx.fillStyle = paint;
  ctx.fill();
}

export function strokePath(ctx: Context2D, paint: Paint, width: number): void {
  ctx.strokeStyle = paint;
  ctx.lineWidth = width;
  ctx.stroke();
}
