import { mix, PALETTE } from "../palette.ts";
import type { Brush } from "./brush.ts";
import { BRICK, brickWall, casement, chimney, climber, door, rect, surface, WHITE } from "./building.ts";
import { bloom, hollyhock, mixedBorder, STEM, spire } from "./flowers.ts";
import { floweringHedge, spangle, tree, treeBox } from "./foliage.ts";
import { beehive, cat } from "./ornaments.ts";
import { at, type Piece } from "./piece.ts";
import { DEPTH, type Plot, RUN } from "./plot.ts";

const STRAW = 0xd2a45c;
const LIMEWASH = 0xfcecd0;
const OAK = 0x5a4032;
const ROSES = [0xe0453a, 0xf07a78, 0xd23350];

function thatch(b: Brush): void {
  // The eaves lift over each bedroom window.
  const eaves = [
    5.7, -3.1, 5.7, -3.1, 4, -3.1, 3.5, -3.2, 3.1, -4.9, 1.7, -4.9, 1.3, -3.2, 0.8, -3.1, -0.8, -3.1, -1.3,
    -3.2, -1.7, -4.9, -3.1, -4.9, -3.5, -3.2, -4, -3.1, -5.7, -3.1, -5.7, -3.1,
  ];
  const outline = [...eaves, -5.3, -4.6, -4, -7.1, -3.6, -7.2, 0, -7.05, 3.6, -7.2, 4, -7.1, 5.3, -4.6];
  b.ctx.save();
  b.ctx.beginPath();
  b.ctx.rect(-5, -6, 10, 6);
  b.ctx.clip();
  b.at(-b.sun * 0.15, 0.55, 1, () => b.blob(b.shadow(0.28), ...outline));
  b.ctx.restore();
  b.at(0, 0.2, 1, () => b.blob(b.tone(STRAW, -0.1), ...outline));
  const wash = b.fade(
    b.sun * 3,
    -7.5,
    -b.sun * 2,
    -2.5,
    b.tone(STRAW, 1.2),
    b.tone(STRAW, 0.85),
    b.tone(STRAW, 0.35),
  );
  b.within(
    wash,
    () => b.traceBlob(outline),
    () => {
      for (const lit of [0, 0.4, 1.35]) {
        b.fill(b.tone(STRAW, lit, 0.34), () => {
          for (let reed = 0; reed < 300; reed++) {
            const x = b.about(5.7);
            b.traceLeaf(x, b.between(-7.2, -3.2), b.between(0.35, 0.9), Math.PI / 2 - x * 0.075, 0.055);
          }
        });
      }
      for (const [drop, paint] of [
        [0.13, b.shadow(0.3)],
        [0, b.tone(mix(STRAW, OAK, 0.2), 0.95)],
      ] as const)
        b.fill(paint, (ctx) => {
          ctx.rect(-5, -7.5, 10, 1.1 + drop);
          for (let x = -4.4; x < 4.5; x += 0.8) b.traceOval(x, -6.42 + drop, 0.36, 0.3);
        });
      for (let x = -4.4; x < 4.4; x += 0.4)
        b.line(b.tone(OAK, 0.6, 0.5), 0.035, x, -6.85, x + 0.2, -6.55, x + 0.4, -6.85);
    },
  );
}

function house(b: Brush): void {
  chimney(b, 3.1, -8.1, -6.5, BRICK);
  surface(b, LIMEWASH, 0.92, null, rect(-5, -5.2, 10, 6));
  const beam = b.tone(OAK, 0.6);
  for (const x of [-4.9, -1.35, 1.35, 4.9]) b.box(beam, x - 0.1, -3.4, 0.2, 4);
  b.box(beam, -5, -2.85, 10, 0.17);
  const glazing = { panes: [3, 2], curtain: 0xe8604c } as const;
  for (const x of [-2.4, 2.4]) casement(b, x, -4.25, 1.15, 0.95, glazing);
  for (const x of [-3.1, 3.1])
    casement(b, x, -2.3, 1.4, 1.15, { ...glazing, shutter: PALETTE.player, flowers: ROSES });
  door(b, 0, PALETTE.player);
  thatch(b);
  climber(b, [-1.1, -0.4, -1.15, -1.2, -1.05, -2, -0.6, -2.7, 0.2, -2.85, 0.9, -2.4], STEM, ROSES);
  climber(b, [5, -0.3, 5.1, -1.1, 4.9, -1.9, 5.1, -2.6], 0x3f7f50, [0xfff0d8]);
}

const LINE_X = -10.6;

function washing(): Piece[] {
  const sag = (x: number) => 2.35 - 0.3 * (1 - (x / 2.2) ** 2);
  const line = (b: Brush) => {
    for (const x of [-2.2, 2.2]) b.line(b.tone(OAK, 0.8), 0.07, x, 0, x, -2.5);
    b.curve(b.tone(WHITE), 0.022, -2.2, -2.35, 0, -1.75, 2.2, -2.35);
  };
  const garment = (x: number, colour: number, ...points: number[]): Piece => ({
    box: [-0.6, -0.1, 0.6, 1],
    depth: DEPTH.beds + 0.001,
    paint(b) {
      b.poly(b.round(colour, 0, 0.6), ...points);
      for (const peg of [-0.16, 0.16]) b.box(b.tone(OAK), peg, -0.06, 0.035, 0.12);
    },
    places: [{ x: LINE_X + x, lift: sag(x) }],
    sway: -0.2,
  });
  return [
    { box: [-2.3, -2.6, 2.3, 0], depth: DEPTH.beds, paint: line, places: at(LINE_X) },
    garment(-1.25, WHITE, -0.45, -0.04, 0.45, 0.04, 0.48, 0.9, 0, 0.85, -0.42, 0.9),
    garment(
      -0.1,
      0xe8604c,
      -0.25,
      0,
      0.25,
      0,
      0.5,
      0.25,
      0.38,
      0.36,
      0.24,
      0.24,
      0.26,
      0.72,
      -0.26,
      0.72,
      -0.24,
      0.24,
      -0.38,
      0.36,
      -0.5,
      0.25,
    ),
    garment(
      1.05,
      0xfadcd8,
      -0.24,
      0.02,
      0.24,
      -0.02,
      0.4,
      0.5,
      0.3,
      0.66,
      0.1,
      0.66,
      0,
      0.3,
      -0.1,
      0.66,
      -0.3,
      0.66,
      -0.4,
      0.5,
    ),
  ];
}

/** The left-hand household, in every garden: thatch, roses and a cheerful want of discipline. */
export const COTTAGE: Plot = {
  house,
  chimney: { x: 3.1, y: -8.6 },
  wall(b) {
    brickWall(b, BRICK);
    for (const x of [2, 6.5, 10.5])
      climber(b, [x, -0.7, x + 0.5, -1.05, x + 1.1, -0.9], 0x3f7f50, x > 5 ? [0xf8d8e0] : []);
  },
  border: (b) =>
    mixedBorder(b, RUN, [0xf09ab4, 0xb48ad8, 0xfbe8d8], [0xf4a0a8, 0xfff0d8, 0xf6c860, 0xe87868]),
  hedge: (b) => floweringHedge(b, 0x549848, [...ROSES, 0xf8a8a8], 0.055),
  foreground(b, x) {
    if (b.chance(0.35)) return spire(b, x, 0, b.between(0.5, 0.75), 0xe884a4, -0.1);
    const height = b.between(0.3, 0.58);
    const headX = x + b.about(0.08);
    b.curve(b.tone(STEM, 0.1), 0.012, x, 0, x, -height * 0.6, headX, -height);
    if (b.chance(0.5)) bloom(b, headX, -height, 0.07, 0xe8452e, 0x2a2030, 5);
    else bloom(b, headX, -height, 0.065, WHITE, 0xf4b830, 10);
  },
  lawn: { colour: 0xa2c44e, mowing: "stripes", length: 0.075, weeds: [0xffffff, 0xffffff, 0xffe0e4] },
  pieces: [
    {
      box: treeBox(5.2, 2.3),
      depth: DEPTH.orchard,
      paint(b) {
        tree(b, 5.2, 2.3, { colour: 0x6aa648, leaf: 0.24 }, 16);
        spangle(b, [0, -3.2, 2, 1.5], [0xe04a30, 0xf07838], 0.085, 34);
      },
      places: [{ x: -19 }, { x: -26, scale: 1.15 }],
      sway: 0.012,
    },
    ...washing(),
    {
      box: [-0.9, -2.4, 0.9, 0.1],
      depth: DEPTH.beds + 0.01,
      paint(b) {
        for (const x of [-0.45, 0.4, -0.05])
          hollyhock(b, x, 0, b.between(1.8, 2.3), b.pick([0xf08aa4, 0xfadce0, 0xe0566a]));
      },
      places: [{ x: -3.1 }, { x: -7.2, scale: 0.9 }, { x: -15 }],
      sway: 0.035,
    },
    {
      box: [-0.3, -0.7, 0.4, 0.5],
      depth: DEPTH.wall + 0.001,
      paint: (b) => cat(b, 0xe8943c),
      places: [{ x: -4.5, lift: 1.25 }],
      startle: 0.45,
    },
    {
      box: [-0.9, -1.1, 0.9, 0.1],
      depth: DEPTH.ornament,
      paint: (b) => beehive(b, PALETTE.player),
      places: at(-6.3, -11.5),
    },
  ],
};
