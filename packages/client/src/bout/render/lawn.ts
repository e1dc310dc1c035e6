import { SEATS, type Seat } from "@hedgerow/shared/duel";
import type { Garden } from "./art/garden/gardens.ts";
import { toneOf } from "./art/garden/hours.ts";
import { clamp, hash } from "./art/garden/maths.ts";
import type { Baked, Picture } from "./art/garden/piece.ts";
import { DEPTH, depthAt, EYE_DISTANCE, type LawnLook } from "./art/garden/plot.ts";
import { GLAZE, GLAZE_EYE, GLAZE_NEAR_SHADE, lawnShade } from "./art/garden/sunlight.ts";
import { GRASS_RUN, grassRow, ROW_STEP, SCAR } from "./art/garden/turf.ts";
import { css, fillPath } from "./art/palette.ts";
import { drawRun, type Frame, stamp } from "./frame.ts";
import { groundY, halfSpan, type Lens, nearestDepth, screenX, standAt, tracePatch } from "./lens.ts";
import { drawGain, drawWhitewash } from "./line.ts";

const FAR = DEPTH.lawn;

/** Rows nearer than this are enlarged copies of the last. */
const PAINTED_ROWS = 9;

const MOWER = 1.05;

const rowDepth = (row: number): number => FAR * ROW_STEP ** row;

/** Adds to the path the grass that the mower laid away from the eye. Crossing bands cancel out. */
function traceMowing(ctx: CanvasRenderingContext2D, lens: Lens, mowing: LawnLook["mowing"]): void {
  const near = nearestDepth(lens);
  const reach = halfSpan(lens, FAR);
  const awayAt = (depth: number) => EYE_DISTANCE / depth - EYE_DISTANCE;
  const bands = (slant: number, width: number) => {
    const overrun = Math.abs(slant) * awayAt(FAR);
    const first = Math.floor((lens.x - reach - overrun) / (2 * width)) * 2 * width;
    for (let x = first; x < lens.x + reach + overrun; x += 2 * width) {
      const [farX, nearX] = [x + slant * awayAt(FAR), x + slant * awayAt(near)];
      ctx.moveTo(screenX(lens, farX, FAR), groundY(lens, FAR));
      ctx.lineTo(screenX(lens, farX + width, FAR), groundY(lens, FAR));
      ctx.lineTo(screenX(lens, nearX + width, near), lens.height);
      ctx.lineTo(screenX(lens, nearX, near), lens.height);
    }
  };
  if (mowing === "stripes" || mowing === "chequers") bands(0, MOWER);
  if (mowing === "diamonds") for (const slant of [-0.8, 0.8]) bands(slant, MOWER * 1.5);
  if (mowing === "swathes" || mowing === "chequers")
    for (let away = MOWER * 7.5; away > awayAt(near); away -= MOWER * 2) {
      const [top, bottom] = [away, away - MOWER].map((at) => groundY(lens, depthAt(at)));
      ctx.rect(0, top ?? 0, lens.width, (bottom ?? 0) - (top ?? 0));
    }
}

/** From the line to beyond the picture's edge. */
function extentOf({ lens, ground }: Frame, seat: Seat): [left: number, right: number] {
  const beyond = halfSpan(lens, FAR) + Math.abs(ground.line - lens.x);
  return seat === "player" ? [ground.line - beyond, ground.line] : [ground.line, ground.line + beyond];
}

/** The two lawns, each in its owner's manner up to the line, and the damage done to them. */
export class Lawn {
  private readonly garden: Garden;
  private readonly rows: Record<Seat, Baked[]>;
  private readonly scars: Baked[];
  private readonly glaze: Baked;

  constructor(garden: Garden, bake: (picture: Picture) => Baked) {
    this.garden = garden;
    const rowsOf = (seat: Seat) =>
      Array.from({ length: PAINTED_ROWS }, (_, row) => bake(grassRow(garden[seat].lawn, rowDepth(row))));
    this.rows = { player: rowsOf("player"), rival: rowsOf("rival") };
    this.scars = Array.from({ length: 4 }, () => bake(SCAR));
    this.glaze = bake(GLAZE);
  }

  draw(ctx: CanvasRenderingContext2D, frame: Frame): void {
    for (const seat of SEATS) this.drawMown(ctx, frame, seat);
    drawWhitewash(ctx, frame, this.garden.hour);
    for (const seat of SEATS) this.drawGrass(ctx, frame, seat);
    this.drawHedgeShadows(ctx, frame);
    this.drawScars(ctx, frame);
    this.drawGlaze(ctx, frame);
    drawGain(ctx, frame);
  }

  /** Flat colours, since gradients over half the screen are slow without a graphics card. */
  private drawMown(ctx: CanvasRenderingContext2D, frame: Frame, seat: Seat): void {
    const { lens } = frame;
    const { hour } = this.garden;
    const { colour, mowing } = this.garden[seat].lawn;
    const [left, right] = extentOf(frame, seat);
    ctx.save();
    ctx.beginPath();
    tracePatch(ctx, lens, left, right, FAR, nearestDepth(lens) + 0.01);
    fillPath(ctx, css(toneOf(hour, colour, 0.72, 1)));
    ctx.clip();
    ctx.beginPath();
    traceMowing(ctx, lens, mowing);
    ctx.fillStyle = css(toneOf(hour, colour, 1.01, 1));
    ctx.fill("evenodd");
    ctx.restore();
  }

  private drawGrass(ctx: CanvasRenderingContext2D, frame: Frame, seat: Seat): void {
    const rows = this.rows[seat];
    const [left, right] = extentOf(frame, seat);
    for (let row = 0; rowDepth(row) < nearestDepth(frame.lens); row++) {
      const grass = rows[Math.min(row, rows.length - 1)];
      const run = { depth: rowDepth(row), period: GRASS_RUN, origin: hash(row) * GRASS_RUN };
      if (grass) drawRun(ctx, frame.lens, grass, run, left, right);
    }
  }

  private drawScars(ctx: CanvasRenderingContext2D, { lens, ground }: Frame): void {
    for (const { x, depth, size } of ground.scars) {
      const scar = this.scars[Math.floor(hash(x) * this.scars.length)];
      if (!scar || Math.abs(x - lens.x) > halfSpan(lens, depth) + 1) continue;
      standAt(ctx, lens, x, depth);
      ctx.scale(size, size);
      stamp(ctx, scar);
    }
  }

  private drawGlaze(ctx: CanvasRenderingContext2D, { lens }: Frame): void {
    const { scale, eye, width, height } = lens;
    // House rules may make a longer lawn than was painted; its light then keeps pace with the camera.
    const shear = (-clamp(lens.x, -11, 11) * scale) / GLAZE_EYE;
    ctx.setTransform(scale, 0, shear, (scale * eye) / GLAZE_EYE, width / 2, groundY(lens, 0));
    stamp(ctx, this.glaze);
    ctx.resetTransform();
    const { canvas, top, pixelsPerMetre } = this.glaze;
    const end = groundY(lens, (top + canvas.height / pixelsPerMetre) / GLAZE_EYE);
    ctx.fillStyle = css(lawnShade(this.garden.hour), GLAZE_NEAR_SHADE);
    if (end < height) ctx.fillRect(0, end, width, height - end);
  }

  private drawHedgeShadows(ctx: CanvasRenderingContext2D, { lens, view }: Frame): void {
    const { sunX, sunHeight } = this.garden.hour.light;
    const fall = -sunX * (3.4 - sunHeight * 2.4);
    const end = DEPTH.hedgeEnd + 0.012;
    ctx.beginPath();
    for (const side of [-1, 1]) {
      const middle = side * (view.rules.LINE_LIMIT + 0.6);
      const away = Math.sign(fall);
      const root = middle - away * 0.75;
      ctx.moveTo(screenX(lens, root, end), groundY(lens, end));
      ctx.lineTo(screenX(lens, root, FAR), groundY(lens, FAR));
      for (let depth = FAR; depth < end + (1 - sunHeight) * 0.07; depth += 0.012)
        ctx.lineTo(
          screenX(lens, middle + fall + away * (0.6 + hash(depth) * 0.3), depth),
          groundY(lens, depth),
        );
    }
    fillPath(ctx, css(lawnShade(this.garden.hour), 0.33));
  }
}
