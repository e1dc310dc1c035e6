import { css, fillPath, PALETTE, type Rgb, strokePath } from "../palette.ts";
import type { Brush } from "./brush.ts";
import type { Motion } from "./motion.ts";
import { INK, line, oval, type Piece, patch, solid } from "./piece.ts";
import { BLADE_LENGTH } from "./skeleton.ts";

const STEEL = "#f4f8fb";
export const GOLD = css(PALETTE.gold);

const hilts = new Map<Rgb, Piece[]>();

function hiltOf(metal: Rgb): Piece[] {
  const hilt = hilts.get(metal) ?? [
    line(INK, 3.6, "M8 8Q-4 13 -9 2"),
    line(metal, 1.5, "M8 8Q-4 13 -9 2"),
    patch(metal, oval(-9, 0, 2.8), 1.1),
    solid(metal, "M6.5 -10C13 -9 16 -4 16 0C16 4 13 9 6.5 10Z", 1.3),
  ];
  hilts.set(metal, hilt);
  return hilt;
}

/** Traces the blade from the hand along +x, as far as `share` of its length. The ink ends on the point itself. */
function traceBlade(ctx: CanvasRenderingContext2D, length: number, bow: number, share: number): void {
  const end = 10 + (length - 11.2) * share;
  const [middle, rise, drop] = [(10 + end) / 2, -2 * bow * share, -4 * bow * share * (1 - share)];
  const width = 1.7 - share * 1.2;
  ctx.beginPath();
  ctx.moveTo(10, -1.9);
  ctx.quadraticCurveTo(middle, rise - 1.5, end, drop - width);
  ctx.lineTo(end, drop + width);
  ctx.quadraticCurveTo(middle, rise + 1.5, 10, 1.9);
}

export function drawSword(
  brush: Brush,
  { pose, skeleton, act }: Motion,
  metal: Rgb,
  fist: readonly Piece[],
): void {
  const { ctx } = brush;
  const hand = skeleton.swordArm[2];
  ctx.save();
  ctx.translate(hand.x, hand.y);
  ctx.rotate(-pose.aim);
  // The gilding drains down the blade as the riposte window closes.
  const gilded = act.riposte ? 1 : act.tell === "poised" ? (act.tellLeft ?? 1) : 0;
  if (gilded > 0) {
    traceBlade(ctx, pose.blade - 5, pose.bow, gilded);
    strokePath(ctx, css(PALETTE.gold, 0.5), 11);
  }
  traceBlade(ctx, pose.blade, pose.bow, 1);
  brush.finish(STEEL, 1.2);
  if (gilded > 0) {
    traceBlade(ctx, pose.blade, pose.bow, gilded);
    fillPath(ctx, GOLD);
  }
  ctx.restore();
  const grip = -pose.aim + Math.atan2(-4 * pose.bow, BLADE_LENGTH) * 0.4;
  brush.pin(fist, hand, grip);
  brush.pin(hiltOf(metal), hand, grip);
}
