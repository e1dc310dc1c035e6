import type { Seat } from "@hedgerow/shared/duel";
import { css, mix, PALETTE } from "../palette.ts";
import { WHITE } from "./building.ts";
import type { Picture } from "./piece.ts";
import { DEPTH } from "./plot.ts";

const OAK = 0xb88850;

export const PICKET_PITCH = 0.2;
export const FENCE_RUN = PICKET_PITCH * 16;

/** A length of picket fence with its shadow, which joins to a copy of itself at either end. */
export const FENCE: Picture = {
  box: [0, -0.66, FENCE_RUN, 0.36],
  depth: DEPTH.fence,
  paint(b) {
    const { sunX, sunHeight } = b.hour.light;
    const fall = 0.34 - sunHeight * 0.25;
    b.fill(b.shadow(0.2), () => {
      for (let x = PICKET_PITCH * -3.5; x < FENCE_RUN + 0.8; x += PICKET_PITCH) {
        const tip = x - sunX * fall * 1.6;
        b.tracePoly([x - 0.055, 0, x + 0.055, 0, tip + 0.055, fall, tip - 0.055, fall]);
      }
    });
    for (const y of [-0.34, -0.15]) b.fill(b.tone(WHITE, 0.3), (ctx) => ctx.rect(-1, y, FENCE_RUN + 2, 0.05));
    for (let x = PICKET_PITCH / 2; x < FENCE_RUN; x += PICKET_PITCH) {
      const top = -0.5 + b.about(0.018);
      const head = x + b.about(0.012);
      const shape = [
        x - 0.052,
        0.01,
        head - 0.052,
        top + 0.08,
        head,
        top,
        head + 0.052,
        top + 0.08,
        x + 0.052,
        0.01,
      ];
      const wood = mix(WHITE, 0xe8d8b0, b.between(0, 0.6));
      b.within(
        b.fade(0, top, 0, 0, b.tone(wood, 1), b.tone(wood, 0.68)),
        () => b.tracePoly(shape),
        () => {
          b.box(b.tone(PALETTE.player, 0.95, 0.85), head - 0.07, top - 0.02, 0.14, 0.1);
          b.box(b.shadow(0.16), x - b.sun * 0.07, top, b.sun * 0.04, 0.7);
        },
      );
      b.fill(b.tone(PALETTE.lawn, b.between(0.3, 0.9)), () => {
        for (let blade = 0; blade < 4; blade++)
          b.traceBlade(x + b.about(0.06), 0.02, b.between(0.05, 0.13), b.about(0.03), 0.02);
      });
    }
  },
};

export const POST_HEIGHT = 0.6;

/** A post wears its driver's colour, on a pointed cap for the player and a round one for the rival. */
export const post = (seat: Seat): Picture => ({
  box: [-0.2, -POST_HEIGHT - 0.14, 0.2, 0.07],
  depth: DEPTH.fence,
  size: 1,
  paint(b) {
    const top = -POST_HEIGHT;
    b.oval(b.tone(PALETTE.soil, 0.6, 0.75), 0, 0.005, 0.17, 0.04);
    b.poly(b.round(OAK, 0, 0.08), -0.07, top + 0.06, 0.07, top + 0.06, 0.075, 0.01, -0.075, 0.01);
    for (const x of [-0.03, 0.02])
      b.line(b.shadow(0.2), 0.008, x, top + b.between(0.26, 0.34), x, -b.between(0.04, 0.14));
    const cap = b.round(PALETTE[seat], -b.sun * 0.04, 0.11);
    b.box(cap, -0.076, top + 0.15, 0.152, 0.08);
    if (seat === "player") b.poly(cap, -0.105, top + 0.09, 0, top - 0.09, 0.105, top + 0.09);
    else b.oval(cap, 0, top + 0.01, 0.092);
  },
});

export const POLE_HEIGHT = 3.1;

/** A pole tall enough to fly its flags above the fencers' hats. */
export const POLE: Picture = {
  box: [-0.15, -POLE_HEIGHT - 0.15, 0.15, 0.06],
  depth: DEPTH.fence,
  size: 1,
  paint(b) {
    b.poly(b.round(0x8a6440, 0, 0.035), -0.022, -POLE_HEIGHT, 0.022, -POLE_HEIGHT, 0.034, 0, -0.034, 0);
    b.oval(b.round(PALETTE.gold, 0, 0.07), 0, -POLE_HEIGHT - 0.04, 0.075);
    b.oval(css(PALETTE.cream), b.sun * 0.025, -POLE_HEIGHT - 0.065, 0.02);
  },
};

/** Held at the origin, with its head to the left. */
export const MALLET: Picture = {
  box: [-0.95, -0.24, 0.08, 0.24],
  depth: DEPTH.fence,
  size: 1,
  paint(b) {
    b.line(b.tone(PALETTE.ink), 0.075, 0, 0, -0.75, 0);
    b.line(b.tone(OAK, 1.2), 0.05, 0, 0, -0.75, 0);
    b.fill(b.round(OAK, -0.75, 0.15), (ctx) => ctx.roundRect(-0.89, -0.2, 0.28, 0.4, 0.05));
    b.stroke(b.tone(PALETTE.ink), 0.016);
    for (const y of [-0.15, 0.115]) b.box(b.tone(0x50545e), -0.89, y, 0.28, 0.035);
  },
};
