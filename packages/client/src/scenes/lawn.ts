import { SEATS, type Seat, SIDE } from "@hedgerow/shared/duel";
import type { Garden } from "../art/garden/gardens.ts";
import { toneOf } from "../art/garden/hours.ts";
import { hash, progress } from "../art/garden/maths.ts";
import type { Baked, Picture } from "../art/garden/piece.ts";
import { DEPTH, type LawnLook } from "../art/garden/plot.ts";
import { GRASS_RUN, grassRow, ROW_STEP, SCAR } from "../art/garden/turf.ts";
import { css, mix, PALETTE } from "../art/palette.ts";
import { drawRun, type Frame, stamp } from "./frame.ts";
import { groundY, halfSpan, type Lens, nearestDepth, screenX, standAt, tracePatch } from "./lens.ts";

/** The lawn starts under the border. */
const FAR = DEPTH.border - 0.012;

/** Rows nearer than this are enlarged copies of the last. */
const PAINTED_ROWS = 9;

/** Metres from the eye to the piste: with it, a depth becomes a distance that can be mown evenly. */
const EYE_DISTANCE = 7.5;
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
      const [top, bottom] = [away, away - MOWER].map((at) =>
        groundY(lens, EYE_DISTANCE / (EYE_DISTANCE + at)),
      );
      ctx.rect(0, top ?? 0, lens.width, (bottom ?? 0) - (top ?? 0));
    }
}

/** The two lawns, each in its owner's manner up to the line, and the damage done to them. */
export class Lawn {
  private readonly garden: Garden;
  private readonly rows: Record<Seat, Baked[]>;
  private readonly scars: Baked[];

  constructor(garden: Garden, bake: (picture: Picture) => Baked) {
    this.garden = garden;
    const rowsOf = (seat: Seat) =>
      Array.from({ length: PAINTED_ROWS }, (_, row) => bake(grassRow(garden[seat].lawn, rowDepth(row))));
    this.rows = { player: rowsOf("player"), rival: rowsOf("rival") };
    this.scars = Array.from({ length: 4 }, () => bake(SCAR));
  }

  draw(ctx: CanvasRenderingContext2D, frame: Frame): void {
    for (const seat of SEATS) this.drawHalf(ctx, frame, seat);
    this.drawHedgeShadows(ctx, frame);
  }

  /** Scars, the whitewashed line, and a flush of colour over ground that has just changed hands. */
  drawMarks(ctx: CanvasRenderingContext2D, { lens, ground }: Frame): void {
    for (const { x, depth, size } of ground.scars) {
      const scar = this.scars[Math.floor(hash(x) * this.scars.length)];
      if (!scar || Math.abs(x - lens.x) > halfSpan(lens, depth) + 1) continue;
      standAt(ctx, lens, x, depth);
      ctx.scale(size, size);
      stamp(ctx, scar);
    }
    ctx.resetTransform();
    const { line, from, to, sincePost } = ground;
    const strip = (left: number, right: number, paint: string) => {
      ctx.beginPath();
      tracePatch(ctx, lens, left, right, FAR, nearestDepth(lens));
      ctx.fillStyle = paint;
      ctx.fill();
    };
    const flush = 1 - progress(sincePost, 0.3, 1.5);
    if (flush > 0)
      strip(from, line, css(mix(PALETTE[to > from ? "player" : "rival"], PALETTE.cream, 0.15), flush * 0.6));
    for (const seat of SEATS) strip(line, line + SIDE[seat] * 0.095, css(PALETTE[seat], 0.8));
    strip(line - 0.055, line + 0.055, css(mix(PALETTE.cream, this.garden.hour.sunlight, 0.4)));
  }

  private drawHalf(ctx: CanvasRenderingContext2D, { lens, ground }: Frame, seat: Seat): void {
    const { hour } = this.garden;
    const { colour, mowing } = this.garden[seat].lawn;
    const near = nearestDepth(lens);
    const end = lens.x + SIDE[seat] * (halfSpan(lens, FAR) + Math.abs(ground.line - lens.x));
    // The rival's lawn is laid second, and overlaps a little under the whitewash.
    const edge = ground.line - SIDE[seat] * 0.02;
    const [left, right] = [Math.min(edge, end), Math.max(edge, end)];
    const laid = (lit: number) => {
      const gradient = ctx.createLinearGradient(0, groundY(lens, FAR), 0, lens.height);
      const stop = (depth: number, light: number) =>
        gradient.addColorStop(progress(depth, FAR, near), css(toneOf(hour, colour, light + lit, depth)));
      stop(FAR, 0);
      stop(FAR + 0.045, 0.35);
      stop(FAR + 0.075, 1.1);
      stop(0.95, 1.02);
      stop(near, 0.5);
      return gradient;
    };
    ctx.save();
    ctx.beginPath();
    tracePatch(ctx, lens, left, right, FAR, near + 0.01);
    ctx.fillStyle = laid(-0.2);
    ctx.fill();
    ctx.clip();
    ctx.beginPath();
    traceMowing(ctx, lens, mowing);
    ctx.fillStyle = laid(0.04);
    ctx.fill("evenodd");
    ctx.restore();

    const rows = this.rows[seat];
    for (let row = 0; rowDepth(row) < near; row++) {
      const grass = rows[Math.min(row, rows.length - 1)];
      const run = { depth: rowDepth(row), period: GRASS_RUN, origin: hash(row) * GRASS_RUN };
      if (grass) drawRun(ctx, lens, grass, run, left, right);
    }
  }

  private drawHedgeShadows(ctx: CanvasRenderingContext2D, { lens, view }: Frame): void {
    const { sunX, sunHeight, shade } = this.garden.hour.light;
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
    ctx.fillStyle = css(shade, 0.26);
    ctx.fill();
  }
}
