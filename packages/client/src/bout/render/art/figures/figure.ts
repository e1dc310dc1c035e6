import type { Seat } from "@hedgerow/shared/duel";
import type { BoutView } from "../../../../session/session.ts";
import { PALETTE } from "../palette.ts";
import { drawBody } from "./body.ts";
import { Brush } from "./brush.ts";
import { characterOf } from "./cast/index.ts";
import type { Light } from "./light.ts";
import { Motion } from "./motion.ts";
import { drawCastShadow } from "./shadow.ts";
import { drawSword } from "./sword.ts";
import { drawRibbon, drawTell } from "./tells.ts";

/** One seat's fencer. Contexts are already in metres: x along the lawn, y = 0 on the ground and negative above it. */
export interface Figure {
  /** Where it is drawn: at the view's `x`, except after a touch, when it holds its place and then goes to its next mark. */
  readonly x: number;
  /** Where the sword is drawn on this frame. */
  readonly blade: { hiltX: number; hiltY: number; tipX: number; tipY: number };
  /** A figure keeps the bout's time and reads its pose from the view, so it needs neither events nor a clock. */
  update(view: BoutView, reducedMotion: boolean): void;
  draw(ctx: CanvasRenderingContext2D, light: Light): void;
  drawShadow(ctx: CanvasRenderingContext2D, light: Light): void;
}

export function createFigure(seat: Seat): Figure {
  const facing = seat === "player" ? 1 : -1;
  const motion = new Motion(seat);
  const blade = { hiltX: 0, hiltY: 0, tipX: 0, tipY: 0 };
  let who = characterOf(seat, seat);
  let brush: Brush | undefined;

  function enter(ctx: CanvasRenderingContext2D): void {
    ctx.save();
    ctx.transform(facing / 100, 0, 0, 1 / 100, motion.x, 0);
  }

  return {
    blade,
    get x() {
      return motion.x;
    },
    update(view, reducedMotion) {
      who = characterOf(view[seat].neighbour ?? seat, seat);
      motion.update(view, who, reducedMotion);
      const { swordArm, tip } = motion.skeleton;
      blade.hiltX = motion.x + (facing * swordArm[2].x) / 100;
      blade.hiltY = swordArm[2].y / 100;
      blade.tipX = motion.x + (facing * tip.x) / 100;
      blade.tipY = tip.y / 100;
    },
    draw(ctx, light) {
      enter(ctx);
      if (brush?.light !== light || brush.ctx !== ctx) brush = new Brush(ctx, light, facing);
      brush.begin();
      drawBody(brush, who, motion);
      drawRibbon(ctx, motion, facing, PALETTE[seat]);
      drawSword(brush, motion, who.hilt, who.fist);
      drawTell(brush, motion);
      ctx.restore();
    },
    drawShadow(ctx, light) {
      enter(ctx);
      drawCastShadow(ctx, light, who, motion, facing);
      ctx.restore();
    },
  };
}
