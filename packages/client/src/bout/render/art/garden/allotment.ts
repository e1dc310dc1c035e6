/** What a kitchen garden is furnished with. */
import type { Rgb } from "../palette.ts";
import type { Brush } from "./brush.ts";
import { BOARDS, casement, rect, surface, WHITE } from "./building.ts";
import { STEM } from "./flowers.ts";
import { bush, spangle } from "./foliage.ts";
import { TAU } from "./maths.ts";

const CANE = 0xd8b878;
export const PLANK = 0x9a7a58;

export function shed(b: Brush, paint: Rgb): void {
  surface(b, paint, 0.35, BOARDS, rect(-2.6, -2.05, 1.8, 2.2));
  surface(b, 0xa85c3c, 0.9, [0.14, 2], [-2.8, -2, -2.1, -2.85, 0.2, -2.85, -0.8, -2]);
  surface(b, paint, 0.95, BOARDS, [-0.8, 0.15, -0.8, -2, 0.2, -2.8, 1.2, -2, 1.2, 0.15]);
  b.line(b.tone(WHITE, 0.9), 0.1, -0.95, -1.9, 0.2, -2.87, 1.35, -1.9);
  casement(b, -1.7, -1.7, 0.8, 0.55, { panes: [2, 2] });
  b.box(b.tone(0xe8dcb8, 0.85), -0.2, -1.85, 0.8, 2);
  b.line(b.tone(PLANK, 0.6), 0.06, -0.15, -1.6, 0.55, -1.6, -0.15, -0.7, 0.55, -0.7);
  b.fill(b.round(0x7a5a3c, 1.62, 0.35), (ctx) => ctx.roundRect(1.27, -1.3, 0.7, 1.4, 0.12));
  for (const y of [-1.1, -0.6]) b.box(b.tone(0x404048), 1.27, y, 0.7, 0.05);
}

export function beans(b: Brush): void {
  for (const foot of [-0.6, -0.2, 0.2, 0.6]) b.line(b.tone(CANE, 0.9), 0.035, foot, 0, -foot * 0.2, -2.6);
  for (let up = 1.85; up > 0.2; up -= 0.3) {
    const width = 0.62 - up * 0.24;
    bush(b, b.about(0.06), -up, width, 0.22, { colour: 0x62a444, leaf: 0.16 });
    spangle(b, [0, -up, width, 0.2], [0xf0502c], 0.035, 5);
  }
}

export function scarecrow(b: Brush): void {
  b.line(b.tone(PLANK), 0.07, 0, 0, 0, -2);
  b.fill(b.tone(0xf0cc68, 1.05), () => {
    for (let straw = 0; straw < 16; straw++)
      b.traceLeaf(straw % 2 ? 0.66 : -0.66, -1.72, 0.24, (straw % 2 ? 0 : Math.PI) + b.about(0.8), 0.1);
  });
  b.poly(
    b.round(0x8a6a8c, 0, 0.7),
    -0.7,
    -1.84,
    0.7,
    -1.84,
    0.7,
    -1.6,
    0.26,
    -1.56,
    0.34,
    -0.9,
    0.12,
    -1,
    0,
    -0.86,
    -0.14,
    -1,
    -0.34,
    -0.9,
    -0.26,
    -1.56,
    -0.7,
    -1.6,
  );
  b.box(b.tone(0xe8c860), 0.06, -1.4, 0.15, 0.15);
  b.oval(b.round(0xecd0a0, 0, 0.2), 0, -2.02, 0.19);
  for (const side of [-1, 1]) b.oval(b.shadow(0.9), side * 0.07, -2.03, 0.025);
  b.poly(
    b.tone(0x5a4838, 0.7),
    -0.34,
    -2.08,
    -0.16,
    -2.17,
    -0.12,
    -2.4,
    0.14,
    -2.42,
    0.18,
    -2.19,
    0.34,
    -2.16,
  );
  b.oval(b.shadow(1), 0.5, -1.94, 0.13, 0.075, 0.4);
  b.oval(b.shadow(1), 0.4, -2.04, 0.055);
  b.poly(b.tone(0xf4c44e), 0.36, -2.06, 0.27, -2.03, 0.36, -2.01);
}

export function pumpkin(b: Brush, x: number, y: number, radius: number): void {
  for (const rib of [-0.55, 0.55, 0])
    b.oval(
      b.round(0xf08a28, x + rib * radius, radius * 0.6),
      x + rib * radius,
      y,
      radius * 0.55,
      radius * 0.8,
    );
  b.line(b.tone(STEM, 0.3), radius * 0.2, x, y - radius * 0.75, x + radius * 0.15, y - radius * 1.05);
}

export function cabbage(b: Brush, x: number, y: number, radius: number, colour: Rgb): void {
  for (const [size, lit] of [
    [1.25, 0.15],
    [0.95, 0.6],
  ] as const)
    b.fill(b.tone(colour, lit), () => {
      for (let leaf = 0; leaf < 6; leaf++)
        b.traceLeaf(x, y, radius * size * 1.2, TAU / 2 + leaf * 0.63 + b.about(0.15), 0.75);
    });
  b.oval(b.tone(colour, 1.2), x, y - radius * 0.5, radius * 0.5);
}

export function barrow(b: Brush): void {
  b.oval(b.shadow(0.3), -b.sun * 0.2, 0, 0.9, 0.06);
  for (const [x, y, radius] of [
    [-0.25, -0.7, 0.22],
    [0.2, -0.72, 0.26],
  ] as const)
    pumpkin(b, x, y, radius);
  b.line(b.tone(PLANK, 0.7), 0.055, -0.55, -0.2, 0.4, -0.35, 1.05, -0.62);
  b.line(b.tone(PLANK, 0.5), 0.05, 0.35, -0.35, 0.42, 0);
  b.poly(b.round(0x4f8ca8, 0, 0.6), -0.65, -0.66, 0.55, -0.64, 0.38, -0.3, -0.35, -0.26);
  b.oval(b.tone(0x34343c), -0.55, -0.19, 0.19);
  b.oval(b.tone(0xd8c8a0), -0.55, -0.19, 0.08);
}
