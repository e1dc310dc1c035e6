import { css, fillPath, mix, PALETTE, type Rgb, strokePath } from "../palette.ts";
import type { Tell } from "./act.ts";
import type { Brush } from "./brush.ts";
import type { Motion } from "./motion.ts";
import { line, patch, solid, spots } from "./piece.ts";
import { between, pinned } from "./skeleton.ts";
import { GOLD } from "./sword.ts";

const GLINT = [patch(0xfffbe6, "M0 -14Q1.5 -1.5 14 0Q1.5 1.5 0 14Q-1.5 1.5 -14 0Q-1.5 -1.5 0 -14Z", 1)];
const STAR = [
  patch(PALETTE.gold, "M0 -8L2.4 -2.8L8 -2.4L3.8 1.4L5 7L0 4L-5 7L-3.8 1.4L-8 -2.4L-2.4 -2.8Z", 1.1),
];
const DROP = [patch(0xcdeeff, "M-8 0Q-1 -4.5 3 -4C8 -3 8 3 3 4Q-1 4.5 -8 0Z", 1.1)];
const CLOUD = [solid(0x9aa3b8, `${spots(10, -19, 2, 19, 2, -6, 4, 7, 4)}${spots(13, -7, -6, 9, -4)}`, 1.5)];
const RAIN = [line(0xcdeeff, 2, "M-16 0L-17 7M0 5L-1 12M15 -2L14 5")];
const CHEVRONS = [patch(0xfffbe6, "M-4 0L-22 -15L-15 0L-22 15ZM-24 0L-39 -12L-33 0L-39 12Z", 1)];

type Painter = (brush: Brush, motion: Motion, left: number) => void;

const TELLS: Record<Tell, Painter | null> = {
  none: null,

  /** A shield of air before the blade, which thins as the parry runs out. */
  ward({ ctx }, { skeleton }, left) {
    const { x, y } = skeleton.swordArm[2];
    ctx.beginPath();
    ctx.moveTo(x + 6, y - 124);
    ctx.quadraticCurveTo(x + 62, y - 36, x + 4, y + 52);
    ctx.quadraticCurveTo(x + 52 - 30 * left, y - 36, x + 6, y - 124);
    fillPath(ctx, "#fffdf0d0");
    strokePath(ctx, "#2a1f2b60", 1.2);
  },

  poised(brush, { skeleton, time, lively }, left) {
    const size = 1.25 + Math.sin(time * 0.5) * 0.2 * lively;
    brush.pin(
      GLINT,
      between(skeleton.swordArm[2], skeleton.tip, 0.1 + left * 0.9),
      time * 0.06 * lively,
      size,
    );
  },

  /** The thrust is too quick to read from the body alone, so its point is fletched like an arrow. */
  aim(brush, { skeleton, pose }) {
    brush.pin(CHEVRONS, skeleton.tip, -pose.aim);
  },

  /** Streaks beside a blade that travels along its own length, and so leaves no ribbon. */
  dart({ ctx }, { skeleton, pose, act, lively }, left) {
    if (!lively) return;
    ctx.beginPath();
    for (const [side, back, length] of [
      [-7, 14, 110],
      [8, 30, 84],
      [-15, 60, 60],
    ] as const) {
      const corner = (x: number, y: number) => pinned(skeleton.tip, -pose.aim, x, y);
      const [head, belly, tail] = [
        corner(-back, side),
        corner(-back - 14, side * 1.1 + 2.6),
        corner(-back - length * left, side * 1.2),
      ];
      ctx.moveTo(head.x, head.y);
      ctx.lineTo(belly.x, belly.y);
      ctx.lineTo(tail.x, tail.y);
    }
    fillPath(ctx, act.riposte ? GOLD : "#fffdf0d8");
  },

  sweat(brush, { skeleton, time, lively }) {
    [-2.75, -1.95, -0.75].forEach((angle, index) => {
      const flown = lively ? (time / 20 + index * 0.37) % 1 : 0.5;
      const size = 0.5 + Math.sin(flown * Math.PI) * 0.7;
      const at = pinned(skeleton.head, angle, 42 + flown * 26, 0);
      brush.pin(DROP, { x: at.x, y: at.y + flown * flown * 10 }, angle, size);
    });
  },

  stars(brush, { skeleton: { head }, time, lively }) {
    for (let index = 0; index < 3; index++) {
      const angle = time * 0.16 * lively + index * 2.094 + 0.4;
      const size = 1 + Math.sin(angle) * 0.25;
      brush.pin(
        STAR,
        { x: head.x + Math.cos(angle) * 38, y: head.y - 44 + Math.sin(angle) * 9 },
        angle,
        size,
      );
    }
  },

  sparkle(brush, { skeleton, time, lively }) {
    const size = 1.1 + Math.sin(time * 0.14) * 0.35 * lively;
    brush.pin(GLINT, skeleton.tip, time * 0.02 * lively, size);
  },

  cloud(brush, { skeleton: { head }, time, lively }, left) {
    if (left === 0) return;
    const at = { x: head.x + Math.sin(time * 0.03) * 3 * lively, y: head.y - 88 };
    for (const row of [0, 14])
      brush.pin(RAIN, { x: at.x, y: at.y + 12 + ((time * 0.9 * lively + row) % 28) }, 0, left);
    brush.pin(CLOUD, at, 0, left);
  },
};

export function drawTell(brush: Brush, motion: Motion): void {
  const { act, skeleton } = motion;
  TELLS[act.tell ?? "none"]?.(brush, motion, act.tellLeft ?? 1);
  // A riposte carries its star at the hilt, where it cannot be mistaken for reach.
  if (act.riposte) brush.pin(GLINT, between(skeleton.swordArm[2], skeleton.tip, 0.16), 0.3, 1.5);
}

export function drawRibbon(ctx: CanvasRenderingContext2D, motion: Motion, facing: number, colour: Rgb): void {
  if (!motion.ribbon.visible) return;
  const origin = motion.x * facing * 100;
  motion.ribbon.outline(ctx, origin, 0.55);
  fillPath(ctx, css(motion.act.riposte ? PALETTE.gold : mix(colour, 0xffffff, 0.5), 0.82));
  motion.ribbon.outline(ctx, origin, 0.3);
  fillPath(ctx, "#fffdf0");
}
