import { otherSeat, TICK_RATE } from "@hedgerow/shared/duel";
import { LAST_TOUCH_SECONDS } from "../../../session/ceremony-timing.ts";
import type { Hour } from "../art/garden/hours.ts";
import { hash, progress, TAU } from "../art/garden/maths.ts";
import { css, fillPath, mix, PALETTE } from "../art/palette.ts";
import { isLastTouch } from "../camera.ts";
import type { Frame } from "../frame.ts";
import { standAt } from "../lens.ts";

const RAYS = 22;

/** Behind the last touch, the garden dims and rays spread from the loser. */
export function drawLimelight(ctx: CanvasRenderingContext2D, { view, lens, still }: Frame, hour: Hour): void {
  if (still || !view.winner || !isLastTouch(view)) return;
  const seconds = view.stateTicks / TICK_RATE;
  ctx.globalAlpha =
    progress(seconds, -0.03, 0.08) * progress(seconds, LAST_TOUCH_SECONDS, LAST_TOUCH_SECONDS - 0.3);
  ctx.fillStyle = css(mix(hour.gloom, 0x101838, 0.6), 0.8);
  ctx.fillRect(0, 0, lens.width, lens.height);

  const reach = Math.hypot(lens.width, lens.height) / lens.scale;
  standAt(ctx, lens, view[otherSeat(view.winner)].x, 1);
  ctx.translate(0, -1.2);
  const halo = ctx.createRadialGradient(0, 0, 0, 0, 0, 2.4);
  halo.addColorStop(0, css(0xffdc78, 0.8));
  halo.addColorStop(1, css(0xe07858, 0));
  ctx.fillStyle = halo;
  ctx.fillRect(-2.4, -2.4, 4.8, 4.8);
  ctx.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = ((ray + hash(ray) * 0.5) / RAYS) * TAU + seconds * 0.07;
    ctx.moveTo(0, 0);
    ctx.arc(0, 0, reach * 0.6, angle, angle + 0.03 + hash(ray, 1) * 0.1);
  }
  const light = ctx.createRadialGradient(0, 0, 0, 0, 0, reach * 0.7);
  light.addColorStop(0, css(PALETTE.cream));
  light.addColorStop(0.16, css(0xffdc78, 0.9));
  light.addColorStop(0.42, css(0xf09c48, 0.5));
  light.addColorStop(0.8, css(0xb85890, 0));
  fillPath(ctx, light);
}
