import { css, PALETTE } from "../palette.ts";
import { barrow, beans, cabbage, PLANK, pumpkin, scarecrow, shed } from "./allotment.ts";
import type { Brush } from "./brush.ts";
import {
  BRICKS,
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
import { bloom, STEM, soil, sunflower, tussock } from "./flowers.ts";
import { bush, floweringHedge, spangle } from "./foliage.ts";
import { at } from "./piece.ts";
import { DEPTH, type Plot, RUN } from "./plot.ts";

const STOCK_BRICK = 0xb86848;
const SLATE = 0x6c7690;

function greenhouse(b: Brush): void {
  const frame = [3.3, 0.8, 3.3, -3.9, 6.9, -2.4, 6.9, 0.8];
  b.within(
    css(b.hour.sky[2], 0.55),
    () => b.tracePoly(frame),
    () => {
      for (const x of [4, 5, 6.1]) bush(b, x, -1.5, 0.6, 0.9, { colour: STEM, leaf: 0.25 });
      spangle(b, [5, -1.6, 1.6, 0.6], [0xe8452e], 0.08, 18);
      b.poly(css(0xffffff, 0.3), 4.6, -4, 5.5, -4, 4.2, 0, 3.3, 0);
      for (let x = 3.3; x < 7; x += 0.6) b.line(b.tone(WHITE, 1), 0.06, x, -4, x, 1);
      b.line(b.tone(WHITE, 1), 0.08, 3.3, -2.4, 6.9, -2.4);
    },
  );
  b.line(b.tone(WHITE, 1.1), 0.12, ...frame);
}

function house(b: Brush): void {
  greenhouse(b);
  for (const x of [-3.7, 2.7]) chimney(b, x, -8, -6.4, STOCK_BRICK, 3);
  surface(b, STOCK_BRICK, 0.9, BRICKS, rect(-4.4, -5, 7.8, 5.8));
  b.box(b.tone(0xecd8a8, 0.9), -4.4, -2.85, 7.8, 0.17);
  overhang(b, -4.4, -4.85, 7.8);
  surface(b, SLATE, 0.8, TILES, [-4.8, -4.8, -4.4, -7, 3.4, -7, 3.8, -4.8]);
  b.line(b.tone(0xc07850, 1), 0.16, -4.4, -7, 3.4, -7);
  surface(b, STOCK_BRICK, 1, BRICKS, [-1.9, -4.2, -1.9, -5, -0.5, -6.5, 0.9, -5, 0.9, -4.2]);
  gable(b, -0.5, -5, 1.4, 1.6, SLATE, WHITE);
  const sash = { panes: [2, 2], curtain: 0xe8c860 } as const;
  for (const [x, y] of [
    [-3, -4.3],
    [-0.5, -4.8],
    [2, -4.3],
    [-3, -2.2],
    [2, -2.2],
  ] as const) {
    b.box(b.tone(0xecd8a8, 1), x - 0.7, y - 0.32, 1.4, 0.24);
    casement(b, x, y, 1, 1.25, sash);
  }
  door(b, -0.5, PALETTE.rival, 2.2);
  gable(b, -0.5, -2.3, 0.75, 0.7, SLATE, WHITE);
  climber(b, [-4.3, -0.6, -4.2, -1.5, -4.4, -2.3, -4, -3, -4.3, -3.8, -4.1, -4.5], 0xd0482c, []);
  climber(b, [3.3, -2, 3.2, -2.8, 3.3, -3.6], 0xe08030, []);
}

/** An allotment with a house attached: if it cannot be eaten, it had better hold something up. */
export const WICKHAM: Plot = {
  house,
  chimney: { x: -3.7, y: -8.5 },
  wall(b) {
    for (let x = 0; x < RUN; x += 0.25) {
      const colour = b.chance(0.12) ? b.pick([0x6a98a8, 0xa85c3c]) : PLANK;
      b.box(b.tone(colour, b.between(0.3, 0.85)), x, -b.between(1.05, 1.25), 0.245, 1.9);
    }
    b.box(b.tone(PLANK, 0.1), 0, -0.92, RUN, 0.08);
  },
  border(b) {
    soil(b, RUN);
    for (let x = 0; x < RUN; x += 0.42) {
      if (Math.sin(x * 1.1) > 0.1) tussock(b, x, -0.3, b.between(0.8, 1), 0x8cb860);
      else bush(b, x, -0.6, 0.34, 0.32, { colour: 0x4a8c50, leaf: 0.19 });
    }
    for (let x = 0.2; x < RUN; x += 0.52) {
      const crop = Math.floor(x / 2.2) % 3;
      if (crop === 2 && b.chance(0.6)) pumpkin(b, x, -0.3, b.between(0.17, 0.25));
      else cabbage(b, x, -0.16, 0.23, crop === 1 ? 0x9a78b8 : 0x7cbc98);
    }
    for (let x = 0; x < RUN; x += RUN / 6) {
      b.box(b.tone(PLANK, b.between(0.6, 1)), x, -0.15, RUN / 6, 0.19);
      b.box(b.tone(PLANK, 0.3), x, -0.22, 0.08, 0.28);
    }
  },
  hedge(b) {
    for (let shoot = 0; shoot < 3; shoot++) tussock(b, b.about(0.3), -1.45, 0.55, 0x8aa040);
    floweringHedge(b, b.pick([0x6a9040, 0x8a9c3c]), [0x4a3060, 0xc8402c], 0.034);
  },
  foreground(b, x) {
    if (b.chance(0.4)) return cabbage(b, x, -0.08, 0.2, b.pick([0x5c9c88, 0x7c60a0]));
    const height = b.between(0.3, 0.55);
    b.line(b.tone(STEM, 0.1), 0.012, x, 0, x, -height);
    bloom(b, x, -height, 0.065, b.pick([0xf89828, 0xffc628]), 0x8a4820, 11);
  },
  lawn: { colour: 0x5f9c68, mowing: "swathes", length: 0.12, weeds: [0xffd230, 0xffd230, 0xe8d8f0] },
  pieces: [
    {
      box: [-2.9, -3, 2.1, 0.2],
      depth: DEPTH.beds - 0.01,
      paint: (b) => shed(b, 0x4f8ca8),
      places: [{ x: 5.6, scale: 0.92 }, { x: 23 }],
    },
    {
      box: [-0.9, -2.7, 0.9, 0.1],
      depth: DEPTH.beds + 0.01,
      paint: beans,
      places: [{ x: 7.4 }, { x: 10.6, scale: 1.1 }, { x: 17 }, { x: 18.4 }],
      sway: 0.012,
    },
    { box: [-1, -2.5, 1, 0], depth: DEPTH.beds, paint: scarecrow, places: at(8.9), sway: 0.03 },
    {
      box: [-1, -2.6, 1, 0.1],
      depth: DEPTH.beds + 0.012,
      paint(b) {
        for (const x of [-0.5, 0.5, 0]) sunflower(b, x, 0, b.between(1.5, 2.25));
      },
      places: [{ x: 2.7, scale: 0.85 }, { x: 13.4 }, { x: 20.5 }],
      sway: 0.04,
    },
    { box: [-1.2, -1.1, 1.2, 0.1], depth: DEPTH.ornament + 0.02, paint: barrow, places: at(6.2, 11.6) },
  ],
};
