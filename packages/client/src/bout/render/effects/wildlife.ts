import { SEATS, SIDE } from "@hedgerow/shared/duel";
import { BLOW_SECONDS } from "../../../session/ceremony-timing.ts";
import { type Hour, toneOf } from "../art/garden/hours.ts";
import { hash, lerp, TAU } from "../art/garden/maths.ts";
import { DEPTH, HOUSE_X } from "../art/garden/plot.ts";
import { type Context2D, css, mix, PALETTE } from "../art/palette.ts";
import type { Frame } from "../frame.ts";
import type { GardenArt } from "../garden-art.ts";
import { halfSpan, type Lens, standAt } from "../lens.ts";

// Nothing here keeps any state: every wing and wisp is a function of the clock.

const wrap = (value: number, half: number): number =>
  ((((value + half) % (2 * half)) + 2 * half) % (2 * half)) - half;

function traceBird(ctx: CanvasRenderingContext2D, x: number, y: number, span: number, beat: number): void {
  const tip = y - Math.sin(beat) * span * 0.6;
  ctx.moveTo(x - span, tip);
  ctx.quadraticCurveTo(x - span * 0.4, y - span * 0.55, x, y - span * 0.08);
  ctx.quadraticCurveTo(x + span * 0.4, y - span * 0.55, x + span, tip);
  ctx.quadraticCurveTo(x + span * 0.4, y - span * 0.25, x, y + span * 0.22);
  ctx.quadraticCurveTo(x - span * 0.4, y - span * 0.25, x - span, tip);
}

export function drawSmoke(ctx: Context2D, lens: Lens, seconds: number, { hour, chimneys }: GardenArt): void {
  ctx.fillStyle = css(mix(hour.cloud.lit, hour.cloud.shade, 0.35));
  for (const seat of SEATS) {
    const { x, y } = chimneys[seat];
    const chimneyX = SIDE[seat] * HOUSE_X + x;
    if (Math.abs(chimneyX - lens.x) > halfSpan(lens, DEPTH.house) + 4) continue;
    standAt(ctx, lens, chimneyX, DEPTH.house);
    for (let puff = 0; puff < 16; puff++) {
      const age = (seconds * 0.08 + puff / 16) % 1;
      const curl = Math.sin(age * 8 - seconds * 0.7) * age * 0.45 + (hash(puff) - 0.5) * age * 0.5;
      const radius = 0.1 + age * 0.5;
      ctx.globalAlpha = 0.32 * (1 - age) ** 1.6 * Math.min(1, age * 20);
      ctx.beginPath();
      ctx.ellipse(age * age * 3.6 + curl, y - age * 2.8, radius * 2, radius, -1.5 + age * 1.4, 0, TAU);
      ctx.fill();
    }
  }
  ctx.globalAlpha = 1;
}

/** Rooks crossing the vale, and those that the mallet puts up from the trees. */
export function drawBirds(
  ctx: CanvasRenderingContext2D,
  { lens, seconds, ground, still }: Frame,
  hour: Hour,
): void {
  if (still) return;
  ctx.globalAlpha = 0.8;
  ctx.fillStyle = css(toneOf(hour, PALETTE.ink, 0.5, 0.2));
  standAt(ctx, lens, 0, 0.2);
  ctx.beginPath();
  for (let bird = 0; bird < 7; bird++) {
    const x = wrap(seconds * 1.5 - 2 - bird * 1.1 + hash(bird) * 1.2, 42);
    const y = -9.3 - hash(bird, 1) * 2 + Math.sin(seconds * 0.6 + bird) * 0.3;
    traceBird(ctx, x, y, 0.24 + hash(bird, 2) * 0.1, seconds * 7 + bird * 2);
  }
  const flight = ground.sincePost - BLOW_SECONDS[0];
  const dir = Math.sign(ground.to - ground.from);
  if (flight > 0 && flight < 5)
    for (let bird = 0; bird < 6; bird++) {
      const x = dir * (9 + hash(bird, ground.to) * 8 - flight * (2 + hash(bird, 3) * 3));
      const y = -3 - flight * (3.5 + hash(bird, 4) * 3) - flight ** 3 * 0.3;
      traceBird(ctx, x, y, 0.36, seconds * 17 + bird * 2);
    }
  ctx.fill();
}

/** What the wind carries over the lawn: petals, leaves or thistledown by day, with butterflies; fireflies at dusk. */
export function drawMotes(ctx: CanvasRenderingContext2D, { lens, seconds, still }: Frame, hour: Hour): void {
  if (still) return;
  for (let mote = 0; mote < 26; mote++) {
    const phase = seconds * lerp(0.6, 1.3, hash(mote, 1)) + mote * 5;
    const pace = hour.dark ? 0.08 : lerp(0.35, 0.7, hash(mote, 2));
    const x = wrap(hash(mote) * 28 + seconds * pace + Math.sin(phase) * 0.35, 14);
    const fall = (hash(mote, 3) + seconds * (hour.dark ? 0.02 : 0.06)) % 1;
    const depth = lerp(0.55, 0.95, hash(mote, 4));
    if (Math.abs(x - lens.x) > halfSpan(lens, depth) + 0.2) continue;
    standAt(ctx, lens, x, depth);
    ctx.translate(0, (hour.dark ? -2 : -4.2) * (1 - fall) + Math.cos(phase * 1.3) * 0.12);
    ctx.fillStyle = css(hour.motes[mote % hour.motes.length] ?? PALETTE.cream);
    const alpha = Math.min(1, Math.sin(fall * Math.PI) * 3);
    if (hour.dark) {
      for (const radius of [0.11, 0.055, 0.02]) {
        ctx.globalAlpha = alpha * Math.max(0, Math.sin(phase * 0.9) + 0.4) * (0.014 / radius);
        ctx.beginPath();
        ctx.arc(0, 0, radius, 0, TAU);
        ctx.fill();
      }
      continue;
    }
    ctx.globalAlpha = alpha * 0.9;
    ctx.beginPath();
    ctx.ellipse(0, 0, 0.045, 0.008 + 0.018 * Math.abs(Math.sin(phase * 2.4)), phase * 1.7, 0, TAU);
    ctx.fill();
  }
  if (hour.dark) return;

  ctx.globalAlpha = 1;
  for (let fly = 0; fly < 4; fly++) {
    standAt(
      ctx,
      lens,
      (fly - 1.5) * 4.6 + Math.sin(seconds * 0.31 + fly * 2) * 2 + Math.sin(seconds * 1.3 + fly) * 0.3,
      0.56,
    );
    ctx.translate(0, -1.2 + Math.sin(seconds * 2.3 + fly) * 0.2 + Math.sin(seconds * 7 + fly) * 0.04);
    const open = 0.25 + 0.75 * Math.abs(Math.sin(seconds * 11 + fly));
    ctx.fillStyle = css(fly % 2 ? PALETTE.cream : PALETTE.gold);
    for (const side of [-1, 1]) {
      ctx.beginPath();
      ctx.ellipse(side * 0.04 * open, 0, 0.04 * open, 0.06, side * 0.4, 0, TAU);
      ctx.fill();
    }
  }
}
