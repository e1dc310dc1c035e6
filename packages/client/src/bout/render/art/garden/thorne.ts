import { css, PALETTE } from "../palette.ts";
import type { Brush } from "./brush.ts";
import {
  BRICKS,
  casement,
  chimney,
  climber,
  door,
  overhang,
  rect,
  surface,
  TILES,
  WHITE,
} from "./building.ts";
import { bloom, cushion, STEM, soil, spire } from "./flowers.ts";
import { cedar, clippedBall, clippedHedge, spangle } from "./foliage.ts";
import { cone, lampPost, lantern, STONE, urn, YEW } from "./formal.ts";
import { cat } from "./ornaments.ts";
import { at } from "./piece.ts";
import { DEPTH, type Plot, RUN } from "./plot.ts";

const OLD_BRICK = 0xc07860;
const SLATE = 0x707c9c;
const GILT = 0xf4c44e;

function house(b: Brush): void {
  for (const x of [-4, 4]) chimney(b, x, -8, -6, OLD_BRICK, 3);
  surface(b, SLATE, 0.9, TILES, [-5.5, -5.4, -4.2, -7.2, 4.2, -7.2, 5.5, -5.4]);
  b.box(b.round(WHITE, 0, 0.9), -0.8, -8.7, 1.6, 1.9);
  b.poly(b.tone(SLATE, 1), -1.1, -8.65, 0, -9.8, 1.1, -8.65);
  b.oval(b.tone(GILT, 1.4), 0, -9.9, 0.14);
  b.oval(css(0xffe9a0), 0, -7.9, 0.55);
  b.line(b.tone(PALETTE.ink), 0.07, -0.16, -8.18, 0, -7.9, 0, -8.36);
  surface(b, OLD_BRICK, 0.95, BRICKS, rect(-5.2, -5.4, 10.4, 6.2));
  overhang(b, -5.2, -5.3, 10.4, 0.5);
  b.box(b.tone(WHITE, 1.1), -5.5, -5.5, 11, 0.24);
  for (let y = -5.2, course = 0; y < 0.6; y += 0.4, course++)
    for (const side of [-1, 1])
      b.box(b.tone(STONE, 1), side * 5.2, y, -side * (course % 2 ? 0.35 : 0.6), 0.36);
  for (const x of [-3.6, -1.9, 0, 1.9, 3.6]) {
    const sash = { panes: [3, 4], curtain: 0x3c6858 } as const;
    casement(b, x, -4.75, 0.9, 1.4, { ...sash, unlit: x !== -1.9 && x !== 3.6 });
    if (x) casement(b, x, -2.45, 0.9, 1.6, { ...sash, unlit: x === 1.9 });
  }
  door(b, 0, PALETTE.rival, 2.4);
  b.poly(b.tone(WHITE, 1), -1.1, -2.55, 0, -3.15, 1.1, -2.55);
  for (const x of [-0.95, 0.95]) lantern(b, x, -1.7);
  climber(b, [-5.1, -0.7, -5, -1.6, -5.2, -2.5, -4.8, -3.2], 0x4a8468, [WHITE]);
}

/** The scales of justice, dead level, on a plinth. */
function scales(b: Brush): void {
  const gilt = css(GILT);
  b.oval(b.shadow(0.3), -b.sun * 0.2, 0, 0.7, 0.06);
  b.box(b.round(STONE, 0, 0.3), -0.24, -0.85, 0.48, 0.85);
  for (const y of [-0.92, -0.12]) b.box(b.tone(STONE, 1.15), -0.33, y, 0.66, 0.12);
  b.line(gilt, 0.05, 0, -0.92, 0, -1.95);
  b.line(gilt, 0.04, -0.55, -1.8, 0.55, -1.8);
  b.oval(gilt, 0, -1.98, 0.06);
  for (const x of [-0.55, 0.55]) {
    b.line(gilt, 0.014, x - 0.19, -1.3, x, -1.8, x + 0.19, -1.3);
    b.fill(gilt, (ctx) => ctx.ellipse(x, -1.3, 0.22, 0.1, 0, 0, Math.PI));
  }
}

function whiteRose(b: Brush): void {
  b.line(b.tone(0x6e5440, 0.6), 0.05, 0, 0, 0, -1.5);
  clippedBall(b, 0, -1.7, 0.42, YEW);
  spangle(b, [0, -1.72, 0.35, 0.35], [0xffffff], 0.06, 16);
}

/** The old assize house. Its garden is all white, for looking at by night, and each half balances the other. */
export const THORNE: Plot = {
  house,
  chimney: { x: -4, y: -8.5 },
  wall(b) {
    const iron = b.tone(0x2a2c3c, 0.3);
    for (let x = 0.1; x < RUN; x += 0.2) {
      b.line(iron, 0.03, x, -0.5, x, -1.4);
      b.poly(b.tone(GILT, 1.2), x - 0.04, -1.38, x, -1.53, x + 0.04, -1.38);
    }
    b.box(iron, 0, -1.26, RUN, 0.04);
    surface(b, OLD_BRICK, 0.6, [0.32, 0.13], rect(-0.02, -0.7, RUN + 0.04, 1.35));
    for (let x = 1.6; x < RUN; x += RUN / 4) {
      b.box(b.round(STONE, x, 0.25), x - 0.2, -1.45, 0.4, 2.05);
      urn(b, x, -1.45, 0.9);
    }
  },
  border(b) {
    soil(b, RUN);
    for (let x = 0; x < RUN; x += 0.65) cushion(b, x, -0.3, 0.42, [0xffffff], 0x3f7f58);
    for (let x = 0.8; x < RUN; x += RUN / 8)
      for (const aside of [-0.16, 0, 0.16]) spire(b, x + aside, -0.2, aside ? 1 : 1.25, 0xffffff, 0.4);
    for (let x = 0; x < RUN; x += RUN / 16) clippedBall(b, x, -0.22, 0.27, { ...YEW, colour: 0x68a078 });
  },
  hedge: (b) => clippedHedge(b, 0.62, 1.85, { ...YEW, lit: 0.15 }),
  finial(b) {
    b.box(b.tone(STONE, 0.9), -0.16, -2.05, 0.32, 0.3);
    b.at(0, -2.05, 0.7, () => lantern(b, 0, 0));
  },
  foreground(b, x) {
    const height = b.between(0.35, 0.6);
    b.line(b.tone(STEM, 0.1), 0.012, x, 0, x, -height);
    bloom(b, x, -height, 0.08, 0xffffff, GILT, 6);
  },
  lawn: { colour: 0x5cac80, mowing: "diamonds", length: 0.035, weeds: [] },
  pieces: [
    {
      box: [-7.5, -12, 7.5, 0.4],
      depth: 0.27,
      paint: (b) => cedar(b, 12, { colour: 0x356a62, leaf: 0.34 }),
      places: at(23),
      sway: 0.004,
    },
    {
      box: [-0.75, -3.05, 0.75, 0],
      depth: DEPTH.beds,
      paint: cone,
      places: [{ x: 2.8, scale: 0.8 }, { x: 14.6 }, { x: 19 }],
    },
    {
      box: [-0.5, -2.2, 0.5, 0],
      depth: DEPTH.beds + 0.01,
      paint: whiteRose,
      places: at(4.3, 6.6, 10.4, 12.7),
      sway: 0.012,
    },
    {
      box: [-0.3, -0.7, 0.4, 0.5],
      depth: DEPTH.wall + 0.003,
      paint: (b) => cat(b, 0x34343c),
      places: [{ x: 1.7, lift: 1.84 }],
    },
    {
      box: [-1.8, -3.6, 1.8, 0.4],
      depth: DEPTH.ornament - 0.02,
      paint: lampPost,
      places: at(3.7, 10.4, -3.7, -10.4),
    },
    { box: [-0.95, -2.1, 0.95, 0.1], depth: DEPTH.ornament, paint: scales, places: at(5.8) },
  ],
};
