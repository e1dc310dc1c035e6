import { COLOR, type Seat } from "@hedgerow/shared/duel";
import type { BoutEvent, BoutView } from "../../session/session.ts";
import type { Light } from "./light.ts";

export { DAYLIGHT, type Light } from "./light.ts";

/** One seat's fencer. Contexts are already in metres: x along the lawn, y = 0 on the ground and negative above it. */
export interface Figure {
  /** Where the sword is drawn on this frame. */
  readonly blade: { hiltX: number; hiltY: number; tipX: number; tipY: number };
  update(
    view: BoutView,
    events: readonly BoutEvent[],
    nowMs: number,
    options: { reducedMotion: boolean },
  ): void;
  draw(ctx: CanvasRenderingContext2D, light: Light): void;
  drawShadow(ctx: CanvasRenderingContext2D, light: Light): void;
}

export function createFigure(seat: Seat): Figure {
  const blade = { hiltX: 0, hiltY: -1.2, tipX: 0, tipY: -1.3 };
  let x = 0;
  return {
    blade,
    update(view) {
      const me = view[seat];
      x = me.x;
      const reach = me.phase === "active" && me.action !== "parry" ? me.stroke.reach - 0.2 : 1.5;
      blade.hiltX = x + me.facing * 0.4;
      blade.tipX = x + me.facing * reach;
      blade.tipY = me.action === "parry" ? -2.2 : -1.3;
    },
    draw(ctx) {
      ctx.fillStyle = `#${COLOR[seat].toString(16)}`;
      ctx.fillRect(x - 0.2, -1.8, 0.4, 1.8);
      ctx.strokeStyle = "#eef";
      ctx.lineWidth = 0.03;
      ctx.beginPath();
      ctx.moveTo(blade.hiltX, blade.hiltY);
      ctx.lineTo(blade.tipX, blade.tipY);
      ctx.stroke();
    },
    drawShadow(ctx) {
      ctx.fillStyle = "#0003";
      ctx.fillRect(x - 0.4, -0.03, 0.8, 0.08);
    },
  };
}
