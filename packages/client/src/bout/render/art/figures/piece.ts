import type { Rgb } from "../palette.ts";

export const INK = 0x2a1f2b;
export const INK_WIDTH = 1.7;

/** A rigid piece of a drawing. `d` is SVG path data in centimetres, with absolute M, L, Q, C and Z only. */
export interface Piece {
  readonly d: string;
  readonly colour: Rgb;
  readonly kind: "solid" | "flesh" | "patch" | "line";
  readonly width: number;
}

/** Inked round its edge, and shaded away from the sun. */
export const solid = (colour: Rgb, d: string, width = INK_WIDTH): Piece => ({
  d,
  colour,
  kind: "solid",
  width,
});

/** A face: its shade is a narrow blush, since a grey one on the chin looks like stubble. */
export const flesh = (colour: Rgb, d: string): Piece => ({ ...solid(colour, d), kind: "flesh" });

/** Flat colour, with an inked edge only if given a width. */
export const patch = (colour: Rgb, d: string, width = 0): Piece => ({ d, colour, kind: "patch", width });

export const line = (colour: Rgb, width: number, d: string): Piece => ({ d, colour, kind: "line", width });

export function oval(x: number, y: number, rx: number, ry = rx): string {
  const [l, r, t, b, kx, ky] = [x - rx, x + rx, y - ry, y + ry, rx * 0.552, ry * 0.552];
  return (
    `M${l} ${y}C${l} ${y - ky} ${x - kx} ${t} ${x} ${t}C${x + kx} ${t} ${r} ${y - ky} ${r} ${y}` +
    `C${r} ${y + ky} ${x + kx} ${b} ${x} ${b}C${x - kx} ${b} ${l} ${y + ky} ${l} ${y}Z`
  );
}

/** Round spots at each x, y pair. */
export const spots = (radius: number, ...pairs: number[]): string =>
  pairs.map((x, at) => (at % 2 ? "" : oval(x, pairs[at + 1] ?? 0, radius))).join("");

/** The box round the points of some pieces. Control points count, so it is never too small. */
export function boundsOf(pieces: readonly Piece[]) {
  const numbers = pieces.flatMap(({ d }) => d.match(/-?[\d.]+(e-\d+)?/g) ?? []).map(Number);
  const xs = numbers.filter((_, at) => at % 2 === 0);
  const ys = numbers.filter((_, at) => at % 2 === 1);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}
