import { SEATS, SIDE } from "@hedgerow/shared/duel";
import { BLOW_SECONDS } from "../../session/ceremony-timing.ts";
import { type Hour, toneOf } from "./art/garden/hours.ts";
import { hash, lerp, progress } from "./art/garden/maths.ts";
import type { Baked } from "./art/garden/piece.ts";
import { DEPTH } from "./art/garden/plot.ts";
import { FENCE_RUN, POLE_HEIGHT, POST_HEIGHT } from "./art/garden/timber.ts";
import { windAt } from "./art/garden/wind.ts";
import { css, fillPath, PALETTE } from "./art/palette.ts";
import { drawRun, type Frame, stamp } from "./frame.ts";
import type { GardenArt } from "./garden-art.ts";
import { fenceOf, type Ground, SLIDE_SECONDS } from "./ground.ts";
import { standAt } from "./lens.ts";

/** Posts stand just before the fence, so that neither hides the other. */
export const POST_DEPTH = DEPTH.fence + 0.018;

/** How far a new post stands proud of its final height, `seconds` after it was planted. */
function proudAt(seconds: number): number {
  const drop = 1 - progress(seconds, 0, 0.18) ** 2;
  return drop * 0.9 + BLOW_SECONDS.filter((blow) => seconds < blow).length * 0.2;
}

/** The fence from the player's hedge to the line, the posts, and the flagged pole that marks the line itself. */
export function drawBoundary(ctx: CanvasRenderingContext2D, frame: Frame, { hour, timber }: GardenArt): void {
  const { lens, ground, still, step } = frame;
  ctx.imageSmoothingEnabled = !step.steady;
  drawFence(ctx, frame, timber.fence);
  ctx.imageSmoothingEnabled = true;
  standAt(ctx, lens, ground.line, DEPTH.fence);
  if (!still) ctx.translate(0, -0.45 * Math.sin(Math.PI * progress(ground.sincePost, 0, SLIDE_SECONDS)));
  drawFlags(ctx, frame, hour);
  stamp(ctx, timber.pole);

  const settled = ground.posts.length - ground.fresh;
  for (const [at, { x, seat }] of ground.posts.entries()) {
    const isFresh = at >= settled;
    if (isFresh && ground.sincePost < 0) continue;
    standAt(ctx, lens, x, POST_DEPTH);
    // A turned copy costs twice an upright one.
    if (!step.steady) ctx.rotate((hash(at) - 0.5) * 0.13);
    if (isFresh && !still) ctx.translate(0, -proudAt(ground.sincePost));
    stamp(ctx, timber[seat]);
  }
  if (!still) drawMallet(ctx, frame, timber.mallet);
}

function drawFence(ctx: CanvasRenderingContext2D, { lens, view, ground, still }: Frame, fence: Baked): void {
  const run = { depth: DEPTH.fence, period: FENCE_RUN, origin: -view.rules.LINE_LIMIT };
  for (const { left, right, lift } of fenceOf(ground, view.rules))
    drawRun(ctx, lens, fence, run, left, right, still ? 0 : lift);
}

/** Each flag flies over its owner's ground: a swallowtail for the player and a pennant for the rival. */
function drawFlags(ctx: CanvasRenderingContext2D, { seconds, ground }: Frame, hour: Hour): void {
  const top = -POLE_HEIGHT + 0.1;
  for (const seat of SEATS) {
    const side = SIDE[seat];
    const forked = seat === "player";
    const flutter = 0.035 + 0.02 * windAt(ground.line, seconds);
    const point = (along: number, down: number) => {
      const taper = forked ? 1 - along * 0.2 : 1 - along * 0.95;
      const wave = Math.sin(along * 6 - seconds * 6 + side) * flutter * along + along * along * 0.07;
      ctx.lineTo(side * along * (forked ? 0.66 : 0.78), top + 0.19 + down * 0.19 * taper + wave);
    };
    const band = (width: number, colour: number, length: number) => {
      ctx.beginPath();
      for (let step = 0; step <= 12; step++) point((step / 12) * length, -width);
      if (forked && length === 1) point(0.68, 0);
      for (let step = 12; step >= 0; step--) point((step / 12) * length, width);
      fillPath(ctx, css(colour));
    };
    band(1, PALETTE[seat], 1);
    band(0.22, toneOf(hour, PALETTE.cream, 1, 1), 0.66);
  }
}

function drawMallet(ctx: CanvasRenderingContext2D, { lens, ground }: Frame, mallet: Baked): void {
  const { sincePost } = ground;
  const [first, last] = BLOW_SECONDS;
  if (ground.fresh === 0 || sincePost < 0.08 || sincePost > last + 0.25) return;
  const side = ground.to > ground.from ? -1 : 1;
  standAt(ctx, lens, struckX(ground), POST_DEPTH);
  ctx.scale(side, 1);
  ctx.translate(0.75, -POST_HEIGHT - 0.19 - Math.min(0.4, proudAt(sincePost)));
  const swing = (from: number, to: number) => Math.sin(Math.PI * progress(sincePost, from, to) ** 1.7);
  ctx.rotate(
    sincePost < first
      ? 1.3 * (1 - progress(sincePost, 0.16, first) ** 2)
      : 0.9 * swing(first, last) + 0.5 * progress(sincePost, last + 0.05, last + 0.25),
  );
  ctx.globalAlpha = Math.min(
    progress(sincePost, 0.08, 0.14),
    1 - progress(sincePost, last + 0.12, last + 0.25),
  );
  stamp(ctx, mallet);
}

/** Where the mallet is: over the first of the new posts, and then over the last. */
export function struckX({ posts, fresh, sincePost, to }: Ground): number {
  return lerp(
    posts.at(-fresh)?.x ?? to,
    to,
    progress(sincePost, BLOW_SECONDS[0] + 0.03, BLOW_SECONDS[1] - 0.03),
  );
}
