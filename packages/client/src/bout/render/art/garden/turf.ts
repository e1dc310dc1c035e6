import { PALETTE } from "../palette.ts";
import type { Brush } from "./brush.ts";
import type { Picture } from "./piece.ts";
import { DEPTH, type LawnLook } from "./plot.ts";

/** Grass is painted in rows, each this much nearer than the last, and repeats along a row after `GRASS_RUN` metres. */
const ROW_STEP = 1.14;
export const GRASS_RUN = 7;

export const rowDepth = (row: number): number => DEPTH.lawn * ROW_STEP ** row;

/** One row of tufts, weeds and brush marks, to be laid over the mown pattern. */
export function grassRow({ colour, length, weeds }: LawnLook, depth: number): Picture {
  const deep = 0.42;
  const scatter = (b: Brush, count: number, margin: number, one: (x: number, y: number) => void) => {
    for (let at = 0; at < count; at++) one(b.between(margin / 4, GRASS_RUN - margin), b.between(0, deep));
  };
  return {
    box: [0, -0.02 - length * 1.5, GRASS_RUN, deep + 0.04],
    depth,
    sharpness: Math.min(0.99, 1 / depth),
    paint(b) {
      for (const lit of [0.25, 1.3])
        b.fill(b.tone(colour, lit, 0.14), () =>
          scatter(b, 46, 0.4, (x, y) => b.traceLeaf(x, y, b.between(0.15, 0.5), b.about(0.03), 0.07)),
        );
      for (const [lit, alpha] of [
        [0.2, 0.3],
        [0.65, 0.6],
        [1.25, 0.42],
      ] as const)
        b.fill(b.tone(colour, lit, alpha), () =>
          scatter(b, 64, 0.08, (x, y) => {
            const height = length * b.between(0.5, 1.3);
            for (const fan of [-1, 0, 1])
              b.traceBlade(x + fan * 0.018, y, height * (fan ? 0.75 : 1), (fan * 0.4 + 0.15) * height, 0.016);
          }),
        );
      if (weeds.length === 0) return;
      scatter(b, 4, 0.5, (x, y) => {
        const petal = b.tone(b.pick(weeds), 1);
        for (let flower = b.between(1, 5); flower > 0; flower--) {
          const headX = x + b.between(0, 0.4);
          const headY = Math.min(deep, Math.max(0, y + b.about(0.08))) - length * 0.5;
          b.oval(petal, headX, headY, 0.027, 0.017);
          b.oval(b.tone(0xf4b830, 1), headX, headY - 0.002, 0.009, 0.007);
        }
      });
    },
  };
}

/** A patch torn up by somebody's heels. */
export const SCAR: Picture = {
  box: [-0.62, -0.16, 0.62, 0.13],
  depth: 1,
  paint(b) {
    const earth = 0x8a6440;
    for (const [lit, alpha, reach, count] of [
      [1.25, 0.22, 0.34, 12],
      [0.85, 0.6, 0.2, 7],
      [0.2, 0.7, 0.12, 3],
    ] as const)
      b.fill(b.tone(earth, lit, alpha), () => {
        for (let skid = 0; skid < count; skid++) {
          const length = b.between(0.2, 0.45);
          b.traceLeaf(b.about(reach) - length / 2, b.about(reach * 0.22), length, b.about(0.08), 0.13);
        }
      });
    for (let clod = 0; clod < 9; clod++) {
      const [x, y] = [b.about(0.5), b.about(0.08)];
      b.oval(b.tone(earth, 0.2), x, y, b.between(0.012, 0.032), 0.013);
      if (clod % 3 === 0)
        b.fill(b.tone(PALETTE.lawn, 0.5), () => b.traceBlade(x, y, 0.06, b.about(0.05), 0.03));
    }
  },
};
