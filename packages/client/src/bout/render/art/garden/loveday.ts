import { PALETTE, type Rgb } from "../palette.ts";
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
import { bloom, cushion, hollyhock, STEM, soil, spire, sunflower } from "./flowers.ts";
import { floweringHedge, spangle, tree, treeBox } from "./foliage.ts";
import { TAU } from "./maths.ts";
import { beehive, birdBath } from "./ornaments.ts";
import { at, type Piece } from "./piece.ts";
import { DEPTH, type Plot, RUN } from "./plot.ts";

const HONEY = 0xfad060;
const SHINGLE = 0x8a6450;
const WILLOW = 0xc09860;
const LAVENDER = [0x9878e0, 0xb89cf4];

const hexagon = (x: number, y: number, radius: number): number[] =>
  [0, 1, 2, 3, 4, 5].flatMap((side) => [
    x + Math.cos((side * TAU) / 6) * radius,
    y + Math.sin((side * TAU) / 6) * radius,
  ]);

function house(b: Brush): void {
  chimney(b, 3.6, -6.9, -4.5, BRICK);
  surface(b, WHITE, 0.85, BOARDS, rect(0.6, -3.3, 4.6, 4.1));
  overhang(b, 0.6, -3.1, 4.6);
  surface(b, SHINGLE, 0.85, TILES, [0, -3.05, 0, -5.5, 4.6, -5.5, 5.6, -3.05]);
  b.line(b.tone(SHINGLE, 1.25), 0.16, 0, -5.5, 4.6, -5.5);
  const glazing = { panes: [2, 2], curtain: WHITE, flowers: LAVENDER } as const;
  casement(b, 3.2, -2.4, 2, 1.2, { ...glazing, panes: [4, 2] });
  surface(b, HONEY, 1, BOARDS, [-4.6, 0.8, -4.6, -5, -1.7, -8.2, 1.2, -5, 1.2, 0.8]);
  for (const x of [-4.6, 1.04]) b.box(b.tone(WHITE, 1), x, -5, 0.16, 5.8);
  gable(b, -1.7, -5, 2.9, 3.25, SHINGLE, WHITE);
  for (const [x, y] of [
    [-1.7, -6.65],
    [-2.2, -5.8],
    [-1.2, -5.8],
  ] as const) {
    b.poly(b.tone(WHITE, 1), ...hexagon(x, y, 0.52));
    b.poly(b.tone(0xd88420, 0.8), ...hexagon(x, y, 0.38));
  }
  for (const x of [-3, -0.4]) casement(b, x, -4.5, 1, 1.1, { ...glazing, shutter: PALETTE.rival });
  casement(b, -3, -2.3, 1.3, 1.2, glazing);
  door(b, -0.5, PALETTE.rival);
  climber(b, [1.1, -0.6, 1.2, -1.5, 1.1, -2.4, 1.5, -3.1, 2.3, -3.2], 0x5ca04c, [0xfff0b0, 0xf8a880]);
}

const hives = (roof: Rgb, depth: number, ...xs: number[]): Piece => ({
  box: [-0.9, -1.6, 0.9, 0.1],
  depth,
  paint(b) {
    beehive(b, roof);
    spangle(b, [0, -1.2, 0.6, 0.3], [0xffc628, 0x4a3828], 0.022, 14);
  },
  places: xs.map((x) => ({ x, scale: 1.15 })),
  startle: 0.06,
});

/** Every plant was chosen by the bees. */
export const LOVEDAY: Plot = {
  house,
  chimney: { x: 3.6, y: -7.4 },
  wall(b) {
    b.box(b.tone(WILLOW, -0.1), 0, -1.1, RUN, 1.7);
    for (let y = -1.1, row = 0; y < 0.5; y += 0.11, row++)
      b.fill(b.tone(WILLOW, b.between(0.6, 1.1)), () => {
        for (let x = (row % 2) * 0.5; x < RUN; x += 1) b.traceOval(x + 0.25, y, 0.44, 0.05);
      });
    for (let x = 0; x < RUN; x += 1) b.box(b.tone(WILLOW, 0.4), x, -1.3, 0.07, 1.9);
  },
  border(b) {
    soil(b, RUN);
    for (let x = 0; x < RUN; x += 0.6) cushion(b, x, -0.34, 0.46, [b.pick([0xffd84a, WHITE, 0xf8a040])]);
    for (let x = 0; x < RUN; x += 0.72) {
      cushion(b, x, 0.04, 0.36, LAVENDER, 0x7ca088);
      for (let one = 0; one < 7; one++)
        spire(b, x + b.about(0.3), -0.1, b.between(0.5, 0.72), b.pick(LAVENDER));
    }
  },
  hedge: (b) => floweringHedge(b, 0x4c9850, [0xffd84a, 0xfff0b0], 0.06),
  foreground(b, x) {
    if (b.chance(0.6)) return spire(b, x, 0.05, b.between(0.45, 0.7), b.pick(LAVENDER), -0.05);
    const height = b.between(0.3, 0.55);
    b.line(b.tone(STEM, 0.1), 0.012, x, 0, x, -height);
    bloom(b, x, -height, 0.07, 0xffc628, 0x4a3020, 11);
  },
  lawn: { colour: 0x4ca864, mowing: "chequers", length: 0.08, weeds: [0xffffff, 0xe8b0e8, 0xffe860] },
  pieces: [
    {
      box: treeBox(6, 2.5),
      depth: DEPTH.orchard,
      paint(b) {
        tree(b, 6, 2.5, { colour: 0x84bc4c, leaf: 0.26 }, 16);
        spangle(b, [0, -3.8, 2, 1.6], [0xfff4b8], 0.07, 50);
      },
      places: at(18.5, 26),
      sway: 0.014,
    },
    {
      box: [-1, -2.6, 1, 0.1],
      depth: DEPTH.beds + 0.012,
      paint(b) {
        for (const x of [-0.5, 0.5, 0]) sunflower(b, x, 0, b.between(1.6, 2.25));
      },
      places: [{ x: 3 }, { x: 5.9, scale: 1.1 }, { x: 12.6 }, { x: 19 }],
      sway: 0.04,
    },
    {
      box: [-0.9, -2.4, 0.9, 0.1],
      depth: DEPTH.beds + 0.01,
      paint(b) {
        for (const x of [-0.45, 0.4, -0.05])
          hollyhock(b, x, 0, b.between(1.7, 2.2), b.pick([0xfff0c8, 0xc8a0f0]));
      },
      places: at(4.4, 15.5),
      sway: 0.035,
    },
    hives(PALETTE.rival, DEPTH.ornament, 3.9, 6.9, 11.6),
    hives(HONEY, DEPTH.ornament - 0.015, 5.5, 8.7, 13.4),
    { box: [-0.9, -1.15, 0.9, 0.1], depth: DEPTH.ornament + 0.02, paint: birdBath, places: at(10.2) },
  ],
};
