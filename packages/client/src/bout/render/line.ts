import type { Hour } from "./art/garden/hours.ts";
import { hash, lerp, progress } from "./art/garden/maths.ts";
import { DEPTH } from "./art/garden/plot.ts";
import { css, fillPath, mix, PALETTE } from "./art/palette.ts";
import type { Frame } from "./frame.ts";
import { groundY, nearestDepth, screenX, tracePatch } from "./lens.ts";

/** The line itself: whitewash from the depth `far` to the viewer's feet, ragged where the grass took it unevenly. */
export function drawWhitewash(
  ctx: CanvasRenderingContext2D,
  { lens, ground }: Frame,
  hour: Hour,
  far: number,
): void {
  const step = 1.016;
  const steps = Math.log(nearestDepth(lens) / far) / Math.log(step) + 1;
  for (const [half, fray, alpha] of [
    [0.07, 0.06, 0.35],
    [0.045, 0.028, 1],
  ] as const) {
    const edge = (side: number, at: number) => {
      const depth = far * step ** at;
      const x = ground.line + side * (half + fray * hash(at, side * half));
      ctx.lineTo(screenX(lens, x, depth), groundY(lens, depth));
    };
    ctx.beginPath();
    for (let at = 0; at < steps; at++) edge(-1, at);
    for (let at = Math.floor(steps); at >= 0; at--) edge(1, at);
    fillPath(ctx, css(mix(0xffffff, hour.sunlight, 0.5), alpha));
  }
}

const ARROWHEAD = [
  [0.22, -1],
  [0.8, 0],
  [0.22, 1],
  [0.38, 0],
] as const;

/** Ground that has just changed hands lights up, with arrowheads that show which way it went. */
export function drawGain(ctx: CanvasRenderingContext2D, { lens, ground }: Frame): void {
  const { from, line, to, sincePost } = ground;
  const strength = 1 - progress(sincePost, 0.7, 1.6);
  if (strength <= 0 || from === line) return;
  ctx.resetTransform();
  ctx.beginPath();
  tracePatch(ctx, lens, from, line, DEPTH.border, nearestDepth(lens));
  fillPath(ctx, css(0xf8f070, strength * 0.42));

  ctx.beginPath();
  const arrows = Math.max(1, Math.round(Math.abs(to - from) / 1.1));
  for (const depth of [0.54, 0.66, 0.9, 1.15]) {
    for (let arrow = 0; arrow < arrows; arrow++) {
      for (const [along, across] of ARROWHEAD) {
        const at = depth * (1 + across * 0.05 * depth);
        const x = screenX(lens, lerp(from, line, (arrow + along) / arrows), at);
        ctx[across < 0 ? "moveTo" : "lineTo"](x, groundY(lens, at));
      }
    }
  }
  fillPath(ctx, css(PALETTE[to > from ? "player" : "rival"], strength));
}
