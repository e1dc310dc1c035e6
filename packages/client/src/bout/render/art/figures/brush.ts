import { blankCanvas, toBitmap } from "../bitmaps.ts";
import { type Context2D, css, fillPath, mix, type Rgb, strokePath, under } from "../palette.ts";
import type { Light } from "./light.ts";
import { boundsOf, INK, INK_WIDTH, type Piece } from "./piece.ts";
import type { Point } from "./skeleton.ts";

/** A rigid part is baked this much finer than the screen, and again once the camera has taken it out of range. */
const FINENESS = { least: 1.15, baked: 1.55, most: 2.1 };
/** Room round a baked part for its ink, in centimetres. */
const MARGIN = 2.5;

interface CutOut {
  image: ImageBitmap;
  left: number;
  top: number;
  /** Pixels to the centimetre. */
  scale: number;
}

/** Continues the path through `points`, rounding each corner between the first and the last. */
export function curveThrough(ctx: CanvasRenderingContext2D, points: readonly Point[]): void {
  points.forEach((point, index) => {
    const next = points[index + 1];
    if (index === 0 || !next) ctx.lineTo(point.x, point.y);
    else ctx.quadraticCurveTo(point.x, point.y, (point.x + next.x) / 2, (point.y + next.y) / 2);
  });
}

/**
 * Paints one figure in one light. Rigid parts are baked into cut-outs, since filling and inking their paths on
 * every frame is most of the cost of a figure where there is no graphics card.
 */
export class Brush {
  readonly ctx: CanvasRenderingContext2D;
  readonly light: Light;
  /** 1 if the figure faces the sun, and -1 if the sun is behind it. */
  readonly sun: number;
  private readonly lits = new Map<Rgb, string>();
  private readonly shades = new Map<Rgb, string>();
  private readonly cutOuts = new WeakMap<readonly Piece[], CutOut>();
  private scale = 1;

  constructor(ctx: CanvasRenderingContext2D, light: Light, facing: number) {
    this.ctx = ctx;
    this.light = light;
    this.sun = light.sunX * facing < 0 ? -1 : 1;
  }

  /** Call once the context has been turned to the figure's centimetres. */
  begin(): void {
    const { a, b } = this.ctx.getTransform();
    this.scale = Math.hypot(a, b);
    this.ctx.lineJoin = "round";
    this.ctx.lineCap = "round";
  }

  lit(colour: Rgb): string {
    const known = this.lits.get(colour) ?? css(this.tinted(colour));
    this.lits.set(colour, known);
    return known;
  }

  shaded(colour: Rgb): string {
    const known =
      this.shades.get(colour) ?? css(mix(under(this.tinted(colour), 0xf0cdc2), this.light.shade, 0.11));
    this.shades.set(colour, known);
    return known;
  }

  /** Paints a part that is pinned `at` a point and turned clockwise by `angle`. */
  pin(pieces: readonly Piece[], at: Point, angle: number, scaleX = 1, scaleY = scaleX): void {
    if (pieces.length === 0) return;
    const { ctx } = this;
    const { image, left, top, scale } = this.cutOutOf(pieces);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    ctx.save();
    ctx.transform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, at.x, at.y);
    ctx.drawImage(image, left, top, image.width / scale, image.height / scale);
    ctx.restore();
  }

  /** Inks and fills the context's present path. */
  finish(fill: string, width = INK_WIDTH): void {
    const { ctx } = this;
    strokePath(ctx, this.lit(INK), width * 2);
    fillPath(ctx, fill);
  }

  /** Fencers take only part of the tint, so that they stay the brightest things in the garden. */
  private tinted(colour: Rgb): Rgb {
    return mix(colour, under(colour, this.light.tint), 0.55);
  }

  private cutOutOf(pieces: readonly Piece[]): CutOut {
    const known = this.cutOuts.get(pieces);
    const fineness = (known?.scale ?? 0) / this.scale;
    if (known && fineness >= FINENESS.least && fineness <= FINENESS.most) return known;

    const { left, top, width, height } = boundsOf(pieces);
    const scale = this.scale * FINENESS.baked;
    const pixels = (centimetres: number) => Math.ceil((centimetres + 2 * MARGIN) * scale) || 1;
    const ctx = blankCanvas(pixels(width), pixels(height));
    ctx.setTransform(scale, 0, 0, scale, (MARGIN - left) * scale, (MARGIN - top) * scale);
    ctx.lineJoin = "round";
    ctx.lineCap = "round";
    for (const piece of pieces) this.paint(ctx, piece);
    known?.image.close();
    const cutOut = { image: toBitmap(ctx), left: left - MARGIN, top: top - MARGIN, scale };
    this.cutOuts.set(pieces, cutOut);
    return cutOut;
  }

  private paint(ctx: Context2D, piece: Piece): void {
    const { d, kind, colour, width } = piece;
    const path = new Path2D(d);
    // The ink goes underneath, so that overlapping parts of one path share one outline.
    if (width > 0) {
      ctx.strokeStyle = this.lit(kind === "line" ? colour : INK);
      ctx.lineWidth = kind === "line" ? width : width * 2;
      ctx.stroke(path);
    }
    if (kind === "line") return;
    ctx.fillStyle = kind === "patch" ? this.lit(colour) : this.sunlightOn(ctx, piece);
    ctx.fill(path);
  }

  /** A disc of light with a hard edge, set towards the sun: whatever lies outside it is a crescent of shade. */
  private sunlightOn(ctx: Context2D, piece: Piece): CanvasGradient {
    const { left, top, width, height } = boundsOf([piece]);
    const soft = piece.kind === "flesh";
    const x = left + width * (0.5 + this.sun * 0.45);
    const y = top + height * (soft ? 0.35 : 0.15);
    const radius = soft ? Math.hypot(width * 0.6, height * 0.475) : Math.hypot(width * 0.625, height * 0.51);
    const fill = ctx.createRadialGradient(x, y, 0, x, y, radius);
    fill.addColorStop(0.985, this.lit(piece.colour));
    fill.addColorStop(1, soft ? this.lit(under(piece.colour, 0xf6dbd0)) : this.shaded(piece.colour));
    return fill;
  }
}
