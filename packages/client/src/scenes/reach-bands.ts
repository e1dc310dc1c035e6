import { type AttackName, otherSeat, SEATS } from "@hedgerow/shared/duel";
import { css, mix, PALETTE } from "../art/palette.ts";
import type { FencerView } from "../session/session.ts";
import type { Frame } from "./frame.ts";
import { standAt } from "./lens.ts";
import { type Band, bandOf } from "./reach.ts";

const LANES: readonly AttackName[] = ["sweep", "thrust", "lunge"];

/** Metres: from the fencers' feet down to the first lane, between lanes, and between the two fencers' sets. */
const TOP = 0.15;
const PITCH = 0.145;
const BETWEEN = 0.05;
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

/** In a context where x is the gap. A band that holds the foe is filled; one that does not is hollow. */
function drawBand(
  ctx: CanvasRenderingContext2D,
  { seat }: FencerView,
  attack: AttackName,
  band: Band,
  gap: number,
): void {
  const lands = gap >= band.near && gap <= band.far;
  const trace = (from: number, to: number) => {
    ctx.beginPath();
    ctx.rect(from, -HALF, to - from, HALF * 2);
  };
  trace(band.near, band.far);
  ctx.fillStyle = lands ? css(PALETTE[seat]) : css(mix(PALETTE[seat], PALETTE.ink, 0.7), 0.62);
  ctx.fill();
  ctx.lineWidth = 0.014;
  ctx.strokeStyle = css(lands ? PALETTE.cream : mix(PALETTE[seat], PALETTE.cream, 0.55));
  ctx.stroke();
  // The part that is owed to the step is hatched.
  ctx.beginPath();
  for (let x = band.blade; x < band.far - 0.04; x += 0.08) {
    ctx.moveTo(x, HALF);
    ctx.lineTo(x + 0.04, -HALF);
  }
  ctx.stroke();
  ctx.beginPath();
  ctx.save();
  ctx.translate(band.near + 0.26, 0);
  traceSign(ctx, attack);
  ctx.restore();
  ctx.lineWidth = 0.022;
  ctx.strokeStyle = css(PALETTE.cream);
  ctx.stroke();
}

/** Rulers under the piste. They take no perspective, so that each end lies exactly under the place that it means. */
export function drawReachBands(ctx: CanvasRenderingContext2D, { view, lens }: Frame): void {
  const isScored = view.state === "over" || view.state === "touch";
  // A replay that is stopped on a touch shows how it landed.
  if (isScored && !(view.paused && view.stateTicks < 2)) return;
  const gap = view.rival.x - view.player.x;
  ctx.lineCap = "round";
  for (const [set, seat] of SEATS.entries()) {
    const fencer = view[seat];
    const top = TOP + set * (LANES.length * PITCH + BETWEEN);
    for (const [lane, attack] of LANES.entries()) {
      const band = bandOf(fencer, attack, view.rules);
      if (!band) continue;
      standAt(ctx, lens, fencer.x, 1);
      ctx.transform(fencer.facing, 0, 0, 1, 0, top + (lane + 0.5) * PITCH);
      drawBand(ctx, fencer, attack, band, gap);
    }
    if (!LANES.some((attack) => bandOf(fencer, attack, view.rules))) continue;
    // A plumb line from the foe through this fencer's lanes shows which of them he is in.
    standAt(ctx, lens, view[otherSeat(seat)].x, 1);
    ctx.beginPath();
    ctx.moveTo(0, 0.04);
    ctx.lineTo(0, top + LANES.length * PITCH + 0.02);
    for (const [width, colour] of [
      [0.04, PALETTE.ink],
      [0.018, PALETTE.cream],
    ] as const) {
      ctx.lineWidth = width;
      ctx.strokeStyle = css(colour);
      ctx.stroke();
    }
  }
}
