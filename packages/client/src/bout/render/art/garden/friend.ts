import { css, PALETTE } from "../palette.ts";
import type { Brush } from "./brush.ts";
import {
  BOARDS,
  BRICK,
  brickWall,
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

import { bloom, mixedBorder, STEM, spire } from "./flowers.ts";
import { floweringHedge, tree, treeBox } from "./foliage.ts";
import { deckchair } from "./ornaments.ts";
import { at } from "./piece.ts";
import { DEPTH, type Plot, RUN } from "./plot.ts";

const ROOF = 0xc8683e;
const BLUES = [0x6c94f0, 0x94b4f8, 0xa898ec];
const WISTERIA = [0xb49cf0, 0xd4c4fa];

function house(b: Brush): void {
  chimney(b, -3.3, -7.9, -5.5, BRICK);
  surface(b, WHITE, 0.9, BOARDS, rect(-4.9, -3.8, 6, 4.6));
  overhang(b, -4.9, -3.55, 6);
  surface(b, ROOF, 0.9, TILES, [-5.3, -3.5, -4.3, -6.7, 2.6, -6.7, 1, -3.5]);
  b.line(b.tone(ROOF, 1.25), 0.16, -4.3, -6.7, 2.6, -6.7);
  const glazing = { panes: [2, 3], curtain: 0xf8e8b0 } as const;
  for (const x of [-3.3, -0.9]) {
    b.poly(b.shadow(0.3), x, -6, x + 1.15, -5.2, x + 1, -4, x, -4);
    b.poly(b.tone(WHITE, 0.9), x - 0.65, -4, x - 0.65, -5.2, x, -5.85, x + 0.65, -5.2, x + 0.65, -4);
    casement(b, x, -5.1, 0.8, 0.9, { ...glazing, panes: [2, 2] });
    gable(b, x, -5.25, 0.6, 0.65, ROOF, WHITE);
  }
  casement(b, -3.2, -2.5, 1.3, 1.3, { ...glazing, shutter: PALETTE.rival, flowers: BLUES });
  door(b, -0.6, PALETTE.rival);
  surface(b, 0xb4d4ec, 0.95, BOARDS, [0.8, 0.8, 0.8, -4.9, 2.9, -7.3, 5, -4.9, 5, 0.8]);
  for (const x of [0.8, 4.86]) b.box(b.tone(WHITE, 1), x, -4.9, 0.16, 5.7);
  gable(b, 2.9, -4.9, 2.1, 2.45, ROOF, WHITE);
  casement(b, 2.9, -5.1, 1.2, 1.35, { ...glazing, shutter: PALETTE.rival, flowers: [0xf8a0b8, WHITE] });
  casement(b, 2.9, -2.5, 2.4, 1.4, { ...glazing, panes: [4, 3] });
  climber(
    b,
    [0.6, -0.6, 0.65, -1.5, 0.6, -2.4, 0.1, -3.1, -0.7, -3.25, -1.5, -3.2, -2.2, -3.35],
    0x7cb050,
    WISTERIA,
  );
}

function teaTable(b: Brush): void {
  b.oval(b.shadow(0.28), 0.2, 0, 1.2, 0.1);
  b.line(b.tone(WHITE, 0.7), 0.04, 0, -0.7, 0, -2.3);
  for (let gore = 0; gore < 6; gore++) {
    const left = -1.1 + gore * (2.2 / 6);
    const right = left + 2.2 / 6;
    b.fill(b.tone(gore % 2 ? WHITE : 0xf4c44e, 1.05 - gore * 0.09), (ctx) => {
      ctx.moveTo(0, -2.35);
      ctx.quadraticCurveTo(left * 0.75, -2.25, left, -1.82);
      ctx.quadraticCurveTo((left + right) / 2, -1.66, right, -1.82);
      ctx.quadraticCurveTo(right * 0.75, -2.25, 0, -2.35);
    });
  }
  for (const side of [-1, 1]) b.line(b.tone(WHITE, 0.5), 0.04, side * 0.3, 0, -side * 0.2, -0.6);
  b.poly(
    b.round(WHITE, 0, 0.6),
    -0.5,
    -0.72,
    0.5,
    -0.72,
    0.56,
    -0.4,
    0.25,
    -0.46,
    0,
    -0.38,
    -0.25,
    -0.46,
    -0.56,
    -0.4,
  );
  b.oval(b.round(0x6c94f0, -0.24, 0.1), -0.24, -0.81, 0.11, 0.09);
  b.line(b.tone(0x6c94f0), 0.03, -0.32, -0.79, -0.42, -0.88);
  b.box(b.tone(0xe8b868), 0.12, -0.84, 0.26, 0.12);
  b.box(b.tone(0xe0453a), 0.12, -0.79, 0.26, 0.025);
}

function balloon(b: Brush): void {
  const envelope = [
    0, 0.26, -0.2, 0.02, -0.23, -0.16, -0.1, -0.27, 0.1, -0.27, 0.23, -0.16, 0.2, 0.02, 0, 0.26,
  ];
  b.within(
    css(0xfbf3dc),
    () => b.traceBlob(envelope),
    () => {
      for (const [width, colour] of [
        [0.23, 0xe8705c],
        [0.16, 0xfbf3dc],
        [0.1, 0x6c9cdc],
        [0.035, 0xfbf3dc],
      ] as const)
        b.oval(css(colour), 0, -0.03, width, 0.3);
      b.oval(b.shadow(0.3), 0.17, 0.04, 0.14, 0.3);
    },
  );
  for (const side of [-1, 1]) b.line(css(0x6a5a50), 0.005, side * 0.03, 0.22, side * 0.022, 0.3);
  b.box(css(0x9a7450), -0.028, 0.29, 0.056, 0.045);
}

/** The other half of a friendship: weatherboard, hydrangeas, and tea laid for afterwards. */
export const FRIEND: Plot = {
  house,
  chimney: { x: -3.3, y: -8.4 },
  wall(b) {
    brickWall(b, 0xd8bc8c);
    for (const x of [1.5, 6, 10]) climber(b, [x, -0.8, x + 0.6, -1.1, x + 1.2, -0.85], STEM, WISTERIA);
  },
  border: (b) => mixedBorder(b, RUN, [0x6c8cf0, 0x9cb8fa, WHITE], [0xa8a0f0, 0xfff0d8, 0xf8dc70, 0x84b0f4]),
  hedge: (b) => floweringHedge(b, 0x3f8858, BLUES, 0.095),
  foreground(b, x) {
    if (b.chance(0.5)) return spire(b, x, 0, b.between(0.5, 0.75), b.pick(BLUES), -0.05);
    const height = b.between(0.3, 0.55);
    b.line(b.tone(STEM, 0.1), 0.012, x, 0, x, -height);
    bloom(b, x, -height, 0.06, b.pick([0x5c8cf4, WHITE]), 0xf4c44e, 8);
  },
  lawn: { colour: 0x55ac6c, mowing: "diamonds", length: 0.06, weeds: [0xa8c4ff, 0xffe860] },
  pieces: [
    {
      box: [-0.3, -0.3, 0.3, 0.36],
      depth: 0.05,
      size: 1,
      paint: balloon,
      places: [{ x: -1.3, lift: 1.2 }],
      drift: 0.015,
    },
    {
      box: treeBox(6.4, 2.6),
      depth: DEPTH.orchard,
      paint: (b) => tree(b, 6.4, 2.6, { colour: 0x9cc45c, leaf: 0.42, weeping: true }, 18),
      places: at(18.5, 27),
      sway: 0.016,
    },
    { box: [-1.2, -2.45, 1.5, 0.15], depth: DEPTH.ornament - 0.02, paint: teaTable, places: at(5.3) },
    { box: [-0.7, -1.05, 0.9, 0.1], depth: DEPTH.ornament + 0.01, paint: deckchair, places: at(6.7, 11) },
  ],
};
