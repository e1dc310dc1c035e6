import { PALETTE, type Rgb } from "../palette.ts";
import type { Brush } from "./brush.ts";
import { rect, surface, WHITE } from "./building.ts";
import { spangle } from "./foliage.ts";
import type { Piece } from "./piece.ts";
import { DEPTH } from "./plot.ts";

/** Half the gap in the back wall. */
export const GATE_HALF = 1.7;

const STONE = 0xdcd0b4;

function gate(b: Brush): void {
  const rail = b.tone(0xb89868, 0.8);
  for (let y = -1; y < 0.3; y += 0.24) b.box(rail, -GATE_HALF, y, GATE_HALF * 2, y < -0.9 ? 0.1 : 0.07);
  b.line(b.tone(0xb89868, 0.55), 0.07, -1.5, 0.1, 0, -0.95, 1.5, 0.1);
  for (const side of [-1, 1]) {
    const x = side * GATE_HALF;
    surface(b, STONE, 0.75, [0.3, 0.22], rect(x - 0.24, -1.45, 0.48, 2));
    b.box(b.tone(STONE, 1.1), x - 0.3, -1.53, 0.6, 0.11);
    b.oval(b.round(STONE, x, 0.17), x, -1.69, 0.17);
  }
}

function onlooker(x: number, scale: number, coat: Rgb, skin: Rgb, hat: (b: Brush) => void): Piece {
  return {
    box: [-0.45, -2.05, 0.45, 0],
    depth: DEPTH.wall - 0.012,
    paint(b) {
      b.blob(
        b.round(coat, 0, 0.3),
        -0.24,
        0,
        -0.24,
        0,
        -0.33,
        -1.1,
        -0.22,
        -1.38,
        0.22,
        -1.38,
        0.33,
        -1.1,
        0.24,
        0,
        0.24,
        0,
      );
      b.box(b.tone(WHITE), -0.06, -1.38, 0.12, 0.08);
      b.oval(b.round(skin, 0, 0.18), 0, -1.52, 0.14, 0.16);
      for (const side of [-1, 1]) {
        b.oval(b.shadow(0.9), side * 0.05, -1.53, 0.016);
        b.oval(b.tone(skin, 0.9), side * 0.15, -1.08, 0.055);
      }
      b.at(0, -1.62, 1, () => hat(b));
    },
    places: [{ x, scale }],
    startle: 0.2,
  };
}

/** The gate to the lane, and the jury that leans on it: the vicar, a lady in her best hat, and a boy. */
export const GATE: readonly Piece[] = [
  onlooker(-0.8, 1.05, 0x3c3c4c, 0xf0c0a0, (b) => {
    b.oval(b.tone(PALETTE.ink), 0, 0, 0.25, 0.04);
    b.oval(b.tone(PALETTE.ink), 0, -0.04, 0.14, 0.1);
  }),
  onlooker(0.55, 0.98, 0x9a7ab0, 0xb87c58, (b) => {
    b.oval(b.tone(0xf4dc98, 1), 0, 0, 0.33, 0.06, -0.12);
    spangle(b, [0, -0.08, 0.15, 0.05], [0xf08aa4, WHITE], 0.055, 8);
  }),
  onlooker(1.15, 0.85, 0xd8a040, 0xf4c8a8, (b) => {
    b.oval(b.tone(0x4a7858), 0, -0.01, 0.15, 0.08);
    b.oval(b.tone(0x4a7858, 0.4), -0.12, 0.03, 0.13, 0.03);
  }),
  { box: [-2.1, -1.9, 2.1, 0.6], depth: DEPTH.wall + 0.002, paint: gate, places: [{ x: 0 }] },
];
