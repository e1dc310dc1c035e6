import { type AttackName, otherSeat, SEATS, type Seat } from "@hedgerow/shared/duel";
import { css, fillPath, mix, PALETTE, strokePath } from "./art/palette.ts";
import type { Frame } from "./frame.ts";
import { standAt } from "./lens.ts";
import { type Band, bandOf } from "./reach.ts";

export type BandName = `${Seat}:${AttackName}`;

const LANES: readonly AttackName[] = ["sweep", "thrust", "lunge"];

/** Metres: from the fencers' feet down to the first lane, from lane to lane, and half a band's thickness. */
const TOP = 0.15;
const PITCH = 0.15;
const HALF = 0.06;

/** An arc for the sweep, an arrow for the thrust and two chevrons for the lunge, ending at the origin. */
function traceSign(ctx: CanvasRenderingContext2D, attack: AttackName): void {
  const chevron = (x: number) => {
    ctx.moveTo(x - 0.05, -0.032);
    ctx.lineTo(x, 0);
    ctx.lineTo(x - 0.05, 0.032);
  };
  if (attack === "sweep") {
    ctx.moveTo(-0.18, 0.028);
    ctx.quadraticCurveTo(-0.09, -0.085, 0, 0.028);
    return;
  }
  chevron(0);
  if (attack === "lunge") chevron(-0.075);
  else {
    ctx.moveTo(0, 0);
    ctx.lineTo(-0.18, 0);
  }
}

/** With x running from the fencer towards the foe. A band that holds the foe is filled; one that does not is hollow. */
function drawBand(
  ctx: CanvasRenderingContext2D,
  seat: Seat,
  attack: AttackName,
  band: Band,
  lands: boolean,
): void {
  const trace = (from: number, to: number) => {
    ctx.beginPath();
    ctx.rect(from, -HALF, to - from, HALF * 2);
  };
  trace(band.near, band.far);
  fillPath(ctx, lands ? css(PALETTE[seat]) : css(mix(PALETTE[seat], PALETTE.ink, 0.7), 0.62));
  strokePath(ctx, css(lands ? PALETTE.cream : mix(PALETTE[seat], PALETTE.cream, 0.55)), 0.014);
  // The part that is owed to the step is hatched.
  ctx.beginPath();
  for (let x = band.blade; x < band.far - 0.04; x += 0.08) {
    ctx.moveTo(x, HALF);
    ctx.lineTo(x + 0.04, -HALF);
  }
  ctx.stroke();
  ctx.beginPath();
  ctx.save();
  ctx.translate(band.near + 0.24, 0);
  traceSign(ctx, attack);
  ctx.restore();
  strokePath(ctx, css(PALETTE.cream), 0.022);
}

/** Rulers under the piste. They take no perspective, so that each end lies exactly under the place that it means. */
export function drawReachBands(
  ctx: CanvasRenderingContext2D,
  { view, lens }: Frame,
  wanted: true | readonly BandName[],
): void {
  const isScored = view.state === "over" || view.state === "touch";
  // A replay that is stopped on a touch shows how it landed.
  if (isScored && !(view.paused && view.stateTicks < 2)) return;
  const gap = view.rival.x - view.player.x;
  const thickness = wanted !== true && wanted.length <= 2 ? 2 : 1;
  let top = TOP;
  ctx.lineCap = "round";
  for (const seat of SEATS) {
    const fencer = view[seat];
    let isArmed = false;
    for (const attack of LANES) {
      if (wanted !== true && !wanted.includes(`${seat}:${attack}`)) continue;
      const band = bandOf(fencer, attack, view.rules);
      top += PITCH * thickness;
      if (!band) continue;
      isArmed = true;
      standAt(ctx, lens, fencer.x, 1);
      ctx.transform(fencer.facing * thickness, 0, 0, thickness, 0, top - (PITCH * thickness) / 2);
      const { near, blade, far } = band;
      const drawn = { near: near / thickness, blade: blade / thickness, far: far / thickness };
      drawBand(ctx, seat, attack, drawn, gap >= near && gap <= far);
    }
    if (!isArmed) continue;
    // A plumb line from the foe through this fencer's lanes shows which of them the foe is in.
    standAt(ctx, lens, view[otherSeat(seat)].x, 1);
    ctx.beginPath();
    ctx.moveTo(0, 0.04);
    ctx.lineTo(0, top + 0.02);
    for (const [width, colour] of [
      [0.04, PALETTE.ink],
      [0.018, PALETTE.cream],
    ] as const) {
      strokePath(ctx, css(colour), width);
    }
  }
}
