import { SEATS, type Seat } from "@hedgerow/shared/duel";
import { type Hour, toneOf } from "./art/garden/hours.ts";
import { clamp, hash } from "./art/garden/maths.ts";
import { DEPTH, depthAt, EYE_DISTANCE, type LawnLook } from "./art/garden/plot.ts";
import { GLAZE_EYE, GLAZE_NEAR_SHADE, lawnShade } from "./art/garden/sunlight.ts";
import { GRASS_RUN, rowDepth } from "./art/garden/turf.ts";
import { type Context2D, css, fillPath, PALETTE } from "./art/palette.ts";
import { drawRun, stamp } from "./frame.ts";
import type { GardenArt, Land } from "./garden-art.ts";
import type { Scar } from "./ground.ts";
import { groundY, halfSpan, type Lens, nearestDepth, screenX, standAt, tracePatch } from "./lens.ts";

/** The lie of the land: all that the lawns are drawn from. */
export interface Lie {
  lens: Lens;
  line: number;
  lineLimit: number;
  scars: readonly Scar[];
}

const FAR = DEPTH.lawn;

const MOWER = 1.05;

/** Adds to the path the grass that the mower laid away from the eye. Crossing bands cancel out. */
function traceMowing(ctx: Context2D, lens: Lens, mowing: LawnLook["mowing"]): void {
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
function extentOf({ lens, line }: Lie, seat: Seat): [left: number, right: number] {
  const beyond = halfSpan(lens, FAR) + Math.abs(line - lens.x);
  return seat === "player" ? [line - beyond, line] : [line, line + beyond];
}

/** The sky, whose colours begin at the row `skyY`, and plain meadow wherever the scenery leaves a chink. */
export function drawBackdrop(ctx: Context2D, lens: Lens, hour: Hour, { sky }: Land, skyY: number): void {
  const horizon = Math.ceil(groundY(lens, 0.03));
  const top = Math.round(skyY);
  ctx.fillStyle = css(hour.sky[0]);
  ctx.fillRect(0, 0, lens.width, top);
  ctx.drawImage(sky.image, 0, top, lens.width, Math.max(1, horizon - top));
  ctx.fillStyle = css(toneOf(hour, PALETTE.lawn, 0.6, DEPTH.house));
  ctx.fillRect(0, horizon, lens.width, groundY(lens, DEPTH.border) - horizon);
}

/** Each lawn in its owner's pattern, up to the line. Flat colours, since gradients over half the screen are slow. */
export function drawMowing(ctx: Context2D, lie: Lie, hour: Hour, { lawns }: Land): void {
  const { lens } = lie;
  for (const seat of SEATS) {
    const { colour, mowing } = lawns[seat];
    const [left, right] = extentOf(lie, seat);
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
}

/** What lies over the mowing: grass, shadows, damage and light. */
export function drawTurf(ctx: Context2D, lie: Lie, art: GardenArt, land: Land): void {
  for (const seat of SEATS) {
    const { rows } = land.lawns[seat];
    const [left, right] = extentOf(lie, seat);
    for (let row = 0; rowDepth(row) < nearestDepth(lie.lens); row++) {
      const grass = rows[Math.min(row, rows.length - 1)];
      const run = { depth: rowDepth(row), period: GRASS_RUN, origin: hash(row) * GRASS_RUN };
      if (grass) drawRun(ctx, lie.lens, grass, run, left, right);
    }
  }
  drawHedgeShadows(ctx, lie, art.hour);
  drawScars(ctx, lie.lens, lie.scars, art);
  drawGlaze(ctx, lie.lens, art.hour, land);
}

export function drawScars(ctx: Context2D, lens: Lens, scars: readonly Scar[], art: GardenArt): void {
  for (const { x, depth, size } of scars) {
    const scar = art.scars[Math.floor(hash(x) * art.scars.length)];
    if (!scar || Math.abs(x - lens.x) > halfSpan(lens, depth) + 1) continue;
    standAt(ctx, lens, x, depth);
    ctx.scale(size, size);
    stamp(ctx, scar);
  }
}

function drawGlaze(ctx: Context2D, lens: Lens, hour: Hour, { glaze }: Land): void {
  const { scale, eye, width, height } = lens;
  // House rules may make a longer lawn than was painted; its light then keeps pace with the eye.
  const shear = (-clamp(lens.x - lens.offAxis, -11, 11) * scale) / GLAZE_EYE;
  ctx.setTransform(scale, 0, shear, (scale * eye) / GLAZE_EYE, screenX(lens, 0, 0), groundY(lens, 0));
  stamp(ctx, glaze);
  ctx.resetTransform();
  const end = groundY(lens, (glaze.top + glaze.image.height / glaze.pixelsPerMetre) / GLAZE_EYE);
  ctx.fillStyle = css(lawnShade(hour), GLAZE_NEAR_SHADE);
  if (end < height) ctx.fillRect(0, end, width, height - end);
}

function drawHedgeShadows(ctx: Context2D, { lens, lineLimit }: Lie, hour: Hour): void {
  const { sunX, sunHeight } = hour.light;
  const fall = -sunX * (3.4 - sunHeight * 2.4);
  const end = DEPTH.hedgeEnd + 0.012;
  ctx.beginPath();
  for (const side of [-1, 1]) {
    const middle = side * (lineLimit + 0.6);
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
  fillPath(ctx, css(lawnShade(hour), 0.33));
}
