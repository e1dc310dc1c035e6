import { PALETTE } from "../palette.ts";
import { barrow, beans, cabbage, PLANK, pumpkin, shed } from "./allotment.ts";
import type { Brush } from "./brush.ts";
import {
  BOARDS,
  BRICK,
  casement,
  chimney,
  climber,
  door,
  gable,
  overhang,
  rect,
  surface,
  TILES,
  WHITE,
} from "./building.ts";
import { bloom, cushion, STEM, soil, spire, tussock } from "./flowers.ts";
import { bush, floweringHedge, spangle, tree, treeBox } from "./foliage.ts";
import { cat, deckchair } from "./ornaments.ts";
import { at } from "./piece.ts";
import { DEPTH, type Plot, RUN } from "./plot.ts";

const OCHRE = 0xf0cc88;
const PANTILE = 0xb86c48;
const HAY = 0xc4c068;
const POPPY = 0xe8553a;

function house(b: Brush): void {
  b.ctx.save();
  b.ctx.rotate(0.06);
  chimney(b, -2.6, -6.9, -4.6, BRICK, 1);
  b.ctx.restore();
  surface(b, 0x7c9c84, 0.7, BOARDS, [3.4, 0.8, 3.4, -3.1, 6.2, -2.2, 6.2, 0.8]);
  b.line(b.tone(0x8c5a40, 0.8), 0.22, 3.4, -3.2, 6.5, -2.2);
  casement(b, 4.9, -1.9, 1, 0.7, { panes: [2, 1] });
  surface(b, OCHRE, 0.95, null, rect(-4.6, -3.3, 8.3, 4.1));
  overhang(b, -4.6, -3, 8.3);
  // The ridge sags like a hammock.
  const ridge = [-4.1, -6.2, -2.2, -5.85, -0.3, -5.7, 1.6, -5.8, 3.2, -6.05];
  surface(b, PANTILE, 0.85, TILES, [-5.1, -3, ...ridge, 4.2, -2.95, -0.4, -2.8]);
  b.line(b.tone(PANTILE, 1.25), 0.18, ...ridge);
  for (const [x, y] of [
    [-3.4, -3.6],
    [2.2, -5.1],
    [2.8, -3.5],
  ] as const)
    bush(b, x, y, 0.55, 0.16, { colour: 0x98a848, leaf: 0.14 });
  b.poly(b.tone(OCHRE, 0.95), -1.2, -3.4, -1.2, -4.5, -0.4, -5.2, 0.4, -4.5, 0.4, -3.4);
  casement(b, -0.4, -4.45, 0.9, 0.8, { panes: [2, 2], curtain: 0xe8c860 });
  gable(b, -0.4, -4.55, 0.75, 0.7, PANTILE, WHITE);
  for (const x of [-2.9, 2]) {
    casement(b, x, -2.3, 1.3, 1.1, { panes: [2, 2], shutter: 0x7c9c84 });
    b.box(b.tone(0xf4e4c0, 0.9), x - 0.65, -2.3, 1.3, 0.66);
  }
  door(b, -0.4, PALETTE.rival, 2.1);
  climber(b, [-4.5, -0.5, -4.6, -1.4, -4.4, -2.3, -4.6, -3.1, -4.2, -3.9, -3.9, -4.7], 0x5c9448, [WHITE]);
  climber(b, [3.5, -0.8, 3.6, -1.7, 3.5, -2.6, 4.3, -2.9], 0x6c9c48, [WHITE]);
}

/** An allotment that is going to be seen to, one of these days. */
export const DIMMOCK: Plot = {
  house,
  chimney: { x: -2.15, y: -7.5 },
  wall(b) {
    for (const y of [-0.95, -0.5]) b.box(b.tone(PLANK, 0.2), 0, y, RUN, 0.08);
    bush(b, RUN / 2, 0.1, RUN / 2, 0.5, { colour: 0x5c8850, leaf: 0.25, lit: -0.2 });
    for (let x = 0.15; x < RUN - 0.1; x += 0.3)
      if (b.chance(0.85))
        b.line(b.tone(0xb8a488, b.between(0.4, 1)), 0.17, x, 0.55, x + b.about(0.16), -b.between(0.95, 1.25));
    for (const x of [2.5, 8, 11]) climber(b, [x, -0.7, x + 0.6, -1.05], 0x6c9c48, [WHITE]);
  },
  border(b) {
    soil(b, RUN);
    for (let x = 0; x < RUN; x += 0.4) tussock(b, x, -0.25, b.between(0.6, 1.05), b.pick([HAY, 0x84a850]));
    for (let x = 0.6; x < RUN; x += b.between(1.2, 2.2)) spire(b, x, -0.2, b.between(1, 1.4), 0xe088b8);
    for (let x = 0.2; x < RUN; x += b.between(0.55, 0.85)) {
      if (b.chance(0.25)) pumpkin(b, x, -0.16, b.between(0.18, 0.3));
      else if (b.chance(0.4)) cabbage(b, x, -0.04, 0.27, 0x8cbc80);
      else cushion(b, x, 0.03, 0.33, [POPPY, 0xf89828]);
    }
  },
  hedge(b) {
    for (let shoot = 0; shoot < 4; shoot++) tussock(b, b.about(0.35), -1.35, 0.62, HAY);
    floweringHedge(b, b.pick([0x6c9848, 0x84a44c]), [WHITE, 0xf8e8c0], 0.06);
  },
  foreground(b, x) {
    const height = b.between(0.35, 0.62);
    b.line(b.tone(STEM, 0.1), 0.012, x, 0, x, -height);
    if (b.chance(0.5)) bloom(b, x, -height, 0.06, 0xffd230, 0xf0a820, 12);
    else b.oval(b.tone(WHITE, 1, 0.75), x, -height, 0.06);
  },
  lawn: { colour: 0x6ca468, mowing: "swathes", length: 0.17, weeds: [0xffd230, 0xffffff, POPPY] },
  pieces: [
    {
      box: treeBox(5, 2.5),
      depth: DEPTH.orchard,
      paint(b) {
        tree(b, 5, 2.5, { colour: 0x7ca448, leaf: 0.24 }, 16);
        spangle(b, [0, -3.1, 2, 1.4], [0x7c4890, 0x9c58a0], 0.085, 30);
      },
      places: [{ x: 4.9, scale: 0.8 }, { x: 18.5 }, { x: 26, scale: 1.1 }],
      sway: 0.008,
    },
    {
      box: [-2.9, -3, 2.1, 0.2],
      depth: DEPTH.beds - 0.01,
      paint: (b) => shed(b, 0xa87c54),
      places: at(16.5),
    },
    {
      box: [-0.9, -2.7, 1.6, 0.3],
      depth: DEPTH.beds + 0.01,
      paint(b) {
        b.ctx.rotate(0.24);
        beans(b);
      },
      places: [{ x: 6.3, scale: 0.85 }, { x: 13 }],
      sway: 0.02,
    },
    {
      box: [-0.3, -0.7, 0.4, 0.5],
      depth: DEPTH.wall + 0.001,
      paint: (b) => cat(b, 0x8c8890),
      places: [{ x: 2.9, lift: 1.1 }],
      startle: 0.08,
    },
    {
      box: [-0.7, -1.05, 0.9, 0.1],
      depth: DEPTH.ornament + 0.01,
      paint: deckchair,
      places: [{ x: 4.8, scale: 1.25 }],
    },
    { box: [-1.2, -1.1, 1.2, 0.1], depth: DEPTH.ornament, paint: barrow, places: at(7.4, 12) },
  ],
};
