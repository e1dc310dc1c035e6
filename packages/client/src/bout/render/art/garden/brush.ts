import { Random } from "@hedgerow/shared/duel";
import { type Context2D, css, fillPath, type Paint, type Rgb, strokePath } from "../palette.ts";
import { type Hour, toneOf } from "./hours.ts";
import { TAU } from "./maths.ts";

/** Paints one piece of scenery, in metres with y negative upwards, with a slightly unsteady hand. */
export class Brush {
  readonly ctx: Context2D;
  readonly hour: Hour;
  /** -1 when the sun is on the left, 1 when it is on the right. */
  readonly sun: number;
  private readonly depth: number;
  private readonly random: Random;

  constructor(ctx: Context2D, hour: Hour, depth: number, seed: number) {
    this.ctx = ctx;
    this.hour = hour;
    this.depth = depth;
    this.sun = Math.sign(hour.light.sunX);
    this.random = new Random(seed);
    ctx.lineCap = "round";
    ctx.lineJoin = "round";
  }

  between(low: number, high: number): number {
    return this.random.between(low, high);
  }

  /** Within `reach` of zero. */
  about(reach: number): number {
    return this.random.between(-reach, reach);
  }

  chance(probability: number): boolean {
    return this.random.chance(probability);
  }

  pick(colours: readonly Rgb[]): Rgb {
    return colours[Math.floor(this.random.next() * colours.length)] ?? 0;
  }

  tone(colour: Rgb, lit = 0.8, alpha = 1): string {
    return css(toneOf(this.hour, colour, lit, this.depth), alpha);
  }

  shadow(alpha: number): string {
    return this.tone(this.hour.gloom, 0.9, alpha);
  }

  /** An even gradient through `stops`, from one point to another. */
  fade(x0: number, y0: number, x1: number, y1: number, ...stops: string[]): CanvasGradient {
    const gradient = this.ctx.createLinearGradient(x0, y0, x1, y1);
    for (const [at, stop] of stops.entries()) gradient.addColorStop(at / (stops.length - 1), stop);
    return gradient;
  }

  /** Fills whatever `trace` adds to the path, in one go. */
  fill(paint: Paint, trace: (ctx: Context2D) => void): void {
    this.ctx.beginPath();
    trace(this.ctx);
    fillPath(this.ctx, paint);
  }

  /** Fills the shape, then lets `inside` paint on it and nowhere else. */
  within(paint: Paint, trace: (ctx: Context2D) => void, inside: () => void): void {
    this.fill(paint, trace);
    this.ctx.save();
    this.ctx.clip();
    inside();
    this.ctx.restore();
  }

  /** `points` is x, y, x, y… */
  tracePoly(points: readonly number[]): void {
    const { ctx } = this;
    ctx.moveTo(points[0] ?? 0, points[1] ?? 0);
    for (let at = 2; at < points.length; at += 2) ctx.lineTo(points[at] ?? 0, points[at + 1] ?? 0);
  }

  /** A closed curve that passes near each of `points`; a point given twice makes a corner. */
  traceBlob(points: readonly number[]): void {
    const get = (at: number) => points[at % points.length] ?? 0;
    const mid = (at: number) => (get(at) + get(at + 2)) / 2;
    this.ctx.moveTo(mid(0), mid(1));
    for (let at = 2; at <= points.length; at += 2)
      this.ctx.quadraticCurveTo(get(at), get(at + 1), mid(at), mid(at + 1));
  }

  traceOval(x: number, y: number, rx: number, ry = rx, turn = 0): void {
    this.ctx.moveTo(x + rx * Math.cos(turn), y + rx * Math.sin(turn));
    this.ctx.ellipse(x, y, rx, ry, turn, 0, TAU);
  }

  /** A pointed leaf growing from `x`, `y`. */
  traceLeaf(x: number, y: number, length: number, angle: number, plump = 0.45): void {
    const dx = Math.cos(angle) * length;
    const dy = Math.sin(angle) * length;
    this.ctx.moveTo(x, y);
    this.ctx.quadraticCurveTo(x + dx / 2 + dy * plump, y + dy / 2 - dx * plump, x + dx, y + dy);
    this.ctx.quadraticCurveTo(x + dx / 2 - dy * plump, y + dy / 2 + dx * plump, x, y);
  }

  /** A blade of grass, or any stroke that starts `width` wide and curves over to a point. */
  traceBlade(x: number, y: number, height: number, lean: number, width: number): void {
    this.ctx.moveTo(x - width / 2, y);
    this.ctx.quadraticCurveTo(x - width / 2 + lean * 0.1, y - height * 0.65, x + lean, y - height);
    this.ctx.quadraticCurveTo(x + width / 2 + lean * 0.1, y - height * 0.6, x + width / 2, y);
  }

  poly(paint: Paint, ...points: number[]): void {
    this.fill(paint, () => this.tracePoly(points));
  }

  blob(paint: Paint, ...points: number[]): void {
    this.fill(paint, () => this.traceBlob(points));
  }

  oval(paint: Paint, x: number, y: number, rx: number, ry = rx, turn = 0): void {
    this.fill(paint, () => this.traceOval(x, y, rx, ry, turn));
  }

  /** A box cut by hand: no two corners are quite square. */
  box(paint: Paint, x: number, y: number, width: number, height: number): void {
    const slip = Math.min(0.03, Math.abs(width) * 0.06, Math.abs(height) * 0.06);
    const corners = [x, y, x + width, y, x + width, y + height, x, y + height];
    this.poly(paint, ...corners.map((value) => value + this.about(slip)));
  }

  line(paint: Paint, width: number, ...points: number[]): void {
    this.ctx.beginPath();
    this.tracePoly(points);
    this.stroke(paint, width);
  }

  /** A line from the first point to the last that bends towards the middle one. */
  curve(paint: Paint, width: number, ...[x0, y0, x1, y1, x2, y2]: Six): void {
    this.ctx.beginPath();
    this.ctx.moveTo(x0, y0);
    this.ctx.quadraticCurveTo(x1, y1, x2, y2);
    this.stroke(paint, width);
  }

  stroke(paint: Paint, width: number): void {
    strokePath(this.ctx, paint, width);
  }

  /** A pool of light, which no shade or distance dims. */
  glow(colour: Rgb, alpha: number, x: number, y: number, radius: number): void {
    const gradient = this.ctx.createRadialGradient(x, y, 0, x, y, radius);
    for (const at of [0, 0.15, 0.35, 0.65, 1]) gradient.addColorStop(at, css(colour, alpha * (1 - at) ** 2));
    this.oval(gradient, x, y, radius);
  }

  /** Paint for something round, lit from the sun's side. */
  round(colour: Rgb, x: number, radius: number): CanvasGradient {
    const tones = [0.1, 0.45, 0.95, 1.15].map((lit) => this.tone(colour, lit));
    return this.fade(x - this.sun * radius, 0, x + this.sun * radius, 0, ...tones);
  }

  /** Runs `paint` with the origin at `x`, `y`. A negative `size` mirrors it. */
  at(x: number, y: number, size: number, paint: () => void): void {
    this.ctx.save();
    this.ctx.transform(size, 0, 0, Math.abs(size), x, y);
    paint();
    this.ctx.restore();
  }
}

type Six = [number, number, number, number, number, number];
