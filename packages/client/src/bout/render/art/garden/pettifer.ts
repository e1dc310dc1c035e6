import { PALETTE, type Rgb } from "../palette.ts";
import type { Brush } from "./brush.ts";
import {
  BRICK,
  BRICKS,
  casement,
  chimney,
  door,
  gable,
  overhang,
  rect,
  surface,
  TILES,
  WHITE,
} from "./building.ts";
import { cushion, STEM, soil, tulip } from "./flowers.ts";
import { clipped, clippedBall, clippedHedge, spangle, tree, treeBox } from "./foliage.ts";
import { birdBath } from "./ornaments.ts";
import { at, type Piece } from "./piece.ts";
import { DEPTH, type Plot, RUN } from "./plot.ts";

const PRIVET = { colour: 0x5aa04c, leaf: 0.085 };
const ROOF = 0xb85a40;
const TIMBER = 0x3c3a44;

function house(b: Brush): void {
  chimney(b, 2.6, -8.2, -6, BRICK);
  const aerial = b.tone(TIMBER, 0.3);
  b.line(aerial, 0.04, 3.15, -7.6, 3.15, -9.5);
  b.line(aerial, 0.04, 2.6, -9.3, 3.8, -9.5);
  for (const x of [2.75, 3, 3.4, 3.65]) b.line(aerial, 0.03, x, -9.62, x, -9.18);
  surface(b, WHITE, 0.85, null, rect(-4.6, -5, 9.2, 2.6));
  surface(b, BRICK, 0.85, BRICKS, rect(-4.6, -2.6, 9.2, 3.4));
  overhang(b, -4.6, -4.9, 9.2);
  surface(b, ROOF, 0.85, TILES, [-5, -4.85, -2.6, -7.3, 2.6, -7.3, 5.1, -4.85]);
  b.line(b.tone(ROOF, 1.25), 0.14, -5, -4.9, -2.6, -7.3, 2.6, -7.3, 5.1, -4.9);
  b.box(b.tone(WHITE, 1), -5.05, -4.92, 10.2, 0.14);
  const nets = { panes: [3, 2], curtain: WHITE } as const;
  casement(b, 3.1, -4.25, 1.5, 1.1, { ...nets, shutter: 0x5c94d8 });
  casement(b, 3.1, -2.1, 1.5, 1.1, { ...nets, flowers: [0x7aa0f0, WHITE] });
  b.oval(b.tone(BRICK), 0.7, -3.75, 0.5);
  b.oval(b.tone(0x5c88b0, 0.6), 0.7, -3.75, 0.36);
  door(b, 0.7, PALETTE.rival);

  b.poly(b.shadow(0.25), -2.3, -7.2, 0.2, -4.9, 0, 0.8, -2, 0.8);
  surface(b, WHITE, 1, null, [-4.3, 0.8, -4.3, -5, -2.35, -7, -0.4, -5, -0.4, 0.8]);
  for (const x of [-1.3, -0.65, 0, 0.65, 1.3])
    b.box(b.tone(TIMBER), x - 2.42, -6.9 + Math.abs(x), 0.14, 2 - Math.abs(x));
  b.box(b.tone(TIMBER), -4.3, -5, 3.9, 0.18);
  gable(b, -2.35, -5, 1.95, 2.1, ROOF, TIMBER);
  surface(b, ROOF, 0.95, TILES, [-4, -3.1, -0.7, -3.1, -0.5, -2.3, -4.2, -2.3]);
  for (const y of [-4.45, -2.15]) casement(b, -2.35, y, 2.9, 1.2, { ...nets, panes: [5, 2] });
}

function gnome(hat: Rgb, coat: Rgb, tool: "rod" | "spade" | "toadstool"): Piece["paint"] {
  return (b) => {
    b.oval(b.shadow(0.3), -b.sun * 0.12, 0, 0.3, 0.04);
    for (const side of [-1, 1]) b.oval(b.tone(0x4a3428), side * 0.08, -0.04, 0.08, 0.045);
    b.blob(b.round(coat, 0, 0.18), -0.2, -0.04, -0.17, -0.42, 0.17, -0.42, 0.2, -0.04);
    b.box(b.tone(0x3a2c28), -0.17, -0.19, 0.34, 0.04);
    b.oval(b.tone(0xf6c0a0, 1), 0, -0.44, 0.1);
    b.blob(b.tone(WHITE, 1), -0.14, -0.45, 0, -0.4, 0.14, -0.45, 0.06, -0.26, 0, -0.2, 0, -0.2, -0.06, -0.26);
    b.oval(b.tone(0xf08878, 1), -0.01, -0.43, 0.028);
    b.poly(b.round(hat, 0, 0.12), -0.12, -0.48, -0.02, -0.72, 0.07, -0.82, 0.06, -0.68, 0.12, -0.48);
    if (tool === "rod") {
      b.line(b.tone(0x8a6a40), 0.02, -0.1, -0.25, -0.5, -0.65);
      b.line(b.tone(WHITE), 0.008, -0.5, -0.65, -0.5, -0.1);
      b.oval(b.tone(0xf09030), -0.5, -0.1, 0.025, 0.06);
    } else if (tool === "spade") {
      b.line(b.tone(0x8a6a40), 0.025, -0.25, -0.5, -0.25, -0.1);
      b.box(b.tone(0xb0b8c0), -0.31, -0.16, 0.12, 0.16);
    } else {
      b.box(b.tone(WHITE), 0.32, -0.2, 0.08, 0.2);
      b.fill(b.round(0xe0453a, 0.36, 0.16), (ctx) => ctx.arc(0.36, -0.17, 0.16, Math.PI, 0));
      spangle(b, [0.36, -0.24, 0.1, 0.04], [WHITE], 0.02, 5);
    }
  };
}

function standardRose(b: Brush): void {
  b.line(b.tone(0x6e5440, 0.6), 0.05, 0, 0, 0, -1.5);
  clippedBall(b, 0, -1.7, 0.42, PRIVET);
  spangle(b, [0, -1.72, 0.35, 0.35], [0xfff4d0, 0xffe070], 0.055, 13);
}

const gnomeAt = (paint: Piece["paint"], depth: number, ...xs: number[]): Piece => ({
  box: [-0.6, -0.9, 0.6, 0.1],
  depth,
  paint,
  places: xs.map((x) => ({ x, scale: 1.1 })),
  startle: 0.12,
});

/** A villa where nothing is out of line, and the gnomes are dusted on Fridays. */
export const PETTIFER: Plot = {
  house,
  chimney: { x: 2.4, y: -8.7 },
  wall(b) {
    b.box(b.tone(0x3f7a58, 0.2), 0, -1.1, RUN, 1.8);
    b.ctx.beginPath();
    for (let x = 0; x < RUN - 0.01; x += 0.325)
      for (const side of [0, 1])
        b.tracePoly([x + side * 0.325, -1.15, x + (1 - side) * 0.325, -0.82, x + side * 0.325, -0.5]);
    b.stroke(b.tone(WHITE, 0.7), 0.03);
    b.box(b.tone(WHITE, 1), 0, -1.2, RUN, 0.08);
    for (let x = 0; x <= RUN; x += RUN / 8) {
      b.box(b.round(WHITE, x, 0.08), x - 0.06, -1.32, 0.12, 1.9);
      b.oval(b.tone(WHITE, 1), x, -1.38, 0.08);
    }
  },
  border(b) {
    soil(b, RUN);
    clipped(b, [0, -0.85, RUN, -0.2], { ...PRIVET, leaf: 0.11 }, (ctx) =>
      ctx.rect(-0.02, -0.85, RUN + 0.04, 0.65),
    );
    for (let at = 0; at < RUN * 5; at++)
      tulip(b, at / 5, -0.16, 0.68, Math.floor(at / 8.125) % 2 ? 0xffd84a : 0xf8b0c8);
    for (let at = 0; at < RUN * 2; at++)
      cushion(b, at / 2 + 0.25, 0, 0.21, [at % 2 ? WHITE : 0x7c9cf0, at % 2 ? WHITE : 0xa0b8f8]);
    for (let x = 0.1; x < RUN; x += 0.26) b.oval(b.tone(WHITE, 0.85), x, 0.03, 0.085, 0.055);
  },
  hedge: (b) => clippedHedge(b, 0.6, 1.5, { ...PRIVET, lit: 0.1 }),
  finial(b) {
    b.line(b.tone(0x6e5440, 0.5), 0.06, 0, -1.45, 0, -1.8);
    clippedBall(b, 0, -1.98, 0.34, PRIVET);
  },
  foreground(b, x) {
    tulip(b, x, 0.05, b.between(0.48, 0.56), b.pick([0xffd84a, 0x8ca4f4, WHITE]));
  },
  lawn: { colour: 0x62ac74, mowing: "chequers", length: 0.035, weeds: [] },
  pieces: [
    {
      box: treeBox(5, 2.4),
      depth: DEPTH.orchard,
      paint: (b) => tree(b, 5, 2.4, { colour: 0xffc0d0, leaf: 0.22, lit: 0.3 }, 18),
      places: [{ x: 16.4, scale: 1.1 }, { x: 25 }, { x: 5.3, scale: 0.75 }],
      sway: 0.012,
    },
    {
      box: [-0.5, -2.2, 0.5, 0],
      depth: DEPTH.beds + 0.01,
      paint: standardRose,
      places: at(2.9, 6.3, 9.7, 13.1, 16.5),
      sway: 0.015,
    },
    { box: [-0.9, -1.15, 0.9, 0.1], depth: DEPTH.ornament, paint: birdBath, places: at(5.6) },
    gnomeAt(gnome(0xe0453a, 0x3f7fd8, "rod"), DEPTH.ornament + 0.01, 6.7, 12),
    gnomeAt(gnome(0x3f7fd8, 0xf4c44e, "spade"), DEPTH.ornament, 4.4, 10.6),
    gnomeAt(gnome(0xe0453a, STEM, "toadstool"), DEPTH.ornament + 0.06, 7.1, 11),
  ],
};
