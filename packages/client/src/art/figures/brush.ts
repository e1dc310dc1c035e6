import { css, mix, type Rgb, under } from "../palette.ts";
import type { Light } from "./light.ts";
import type { Point } from "./skeleton.ts";

export const INK = 0x2a1f2b;
export const INK_WIDTH = 1.7;

/** A rigid piece of a drawing. `d` is SVG path data in centimetres, with absolute M, L, Q, C and Z only. */
export interface Piece {
  readonly d: string;
  readonly colour: Rgb;
  readonly kind: "solid" | "flesh" | "patch" | "line";
  readonly width: number;
  path?: Path2D;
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

/** Continues the path through `points`, rounding each corner between the first and the last. */
export function curveThrough(ctx: CanvasRenderingContext2D, points: readonly Point[]): void {
  points.forEach((point, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) ctx.lineTo(point.x, point.y);
    else ctx.quadraticCurveTo(point.x, point.y, (point.x + next.x) / 2, (point.y + next.y) / 2);
  });
}

function boundsOf(d: string) {
  const numbers = (d.match(/-?[\d.]+(e-\d+)?/g) ?? []).map(Number);
  const extent = (axis: number) => {
    const along = numbers.filter((_, at) => at % 2 === axis);
    const [low, high] = [Math.min(...along), Math.max(...along)];
    return [(low + high) / 2, (high - low) / 2] as const;
  };
  return [...extent(0), ...extent(1)] as const;
}

/** Paints in one light, for a figure that has the sun before it (`sun` 1) or behind it (-1). */
export class Brush {
  ctx: CanvasRenderingContext2D;
  readonly sun: number;
  private readonly light: Light;
  private readonly lits = new Map<Rgb, string>();
  private readonly shades = new Map<Rgb, string>();
  private readonly fills = new WeakMap<Piece, CanvasGradient>();

  constructor(ctx: CanvasRenderingContext2D, light: Light, sun: number) {
    this.ctx = ctx;
    this.light = light;
    this.sun = sun;
  }

  /** Fencers take only part of the tint, so that they stay the brightest things in the garden. */
  private tinted(colour: Rgb): Rgb {
    return mix(colour, under(colour, this.light.tint), 0.55);
  }

  lit(colour: Rgb): string {
    const known = this.lits.get(colour) ?? css(this.tinted(colour));
    this.lits.set(colour, known);
    return known;
  }

  shaded(colour: Rgb): string {
    let known = this.shades.get(colour);
    if (!known) {
      const lit = this.tinted(colour);
      known = css(mix(under(lit, 0xf0cdc2), this.light.shade, 0.11));
      this.shades.set(colour, known);
    }
    return known;
  }

  /** A disc of light with a hard edge, set towards the sun: whatever lies outside it is a crescent of shade. */
  private fillOf(piece: Piece): CanvasGradient {
    let fill = this.fills.get(piece);
    if (!fill) {
      const [x, halfWidth, y, halfHeight] = boundsOf(piece.d);
      const soft = piece.kind === "flesh";
      const [dx, dy] = [this.sun * halfWidth * 0.9, -halfHeight * (soft ? 0.3 : 0.7)];
      const radius = Math.hypot(halfWidth * (soft ? 1.2 : 1.25), halfHeight * (soft ? 0.95 : 1.02));
      fill = this.ctx.createRadialGradient(x + dx, y + dy, 0, x + dx, y + dy, radius);
      fill.addColorStop(0.985, this.lit(piece.colour));
      fill.addColorStop(1, soft ? this.lit(under(piece.colour, 0xf6dbd0)) : this.shaded(piece.colour));
      this.fills.set(piece, fill);
    }
    return fill;
  }

  paint(pieces: readonly Piece[]): void {
    const { ctx } = this;
    for (const piece of pieces) {
      piece.path ??= new Path2D(piece.d);
      if (piece.kind === "line") {
        ctx.strokeStyle = this.lit(piece.colour);
        ctx.lineWidth = piece.width;
        ctx.stroke(piece.path);
        continue;
      }
      // The ink goes underneath, so that overlapping parts of one path share one outline.
      if (piece.width > 0) {
        ctx.strokeStyle = this.lit(INK);
        ctx.lineWidth = piece.width * 2;
        ctx.stroke(piece.path);
      }
      ctx.fillStyle = piece.kind === "patch" ? this.lit(piece.colour) : this.fillOf(piece);
      ctx.fill(piece.path);
    }
  }

  /** Paints a part that is pinned `at` a point and turned clockwise by `angle`. */
  pin(pieces: readonly Piece[], at: Point, angle: number, scaleX = 1, scaleY = 1): void {
    const { ctx } = this;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    ctx.save();
    ctx.transform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, at.x, at.y);
    this.paint(pieces);
    ctx.restore();
  }

  /** Inks and fills the context's present path. */
  finish(fill: string, width = INK_WIDTH): void {
    const { ctx } = this;
    ctx.strokeStyle = this.lit(INK);
    ctx.lineWidth = width * 2;
    ctx.stroke();
    ctx.fillStyle = fill;
    ctx.fill();
  }
}

const brushes = new WeakMap<Light, Map<number, Brush>>();

export function brushFor(ctx: CanvasRenderingContext2D, light: Light, facing: number): Brush {
  const sun = light.sunX * facing < 0 ? -1 : 1;
  const known = brushes.get(light) ?? new Map<number, Brush>();
  const brush = known.get(sun) ?? new Brush(ctx, light, sun);
  brushes.set(light, known.set(sun, brush));
  brush.ctx = ctx;
  ctx.lineJoin = "round";
  ctx.lineCap = "round";
  return brush;
}
