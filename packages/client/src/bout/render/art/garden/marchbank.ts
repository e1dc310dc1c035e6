import { PALETTE } from "../palette.ts";
import { beans, cabbage, PLANK, scarecrow, shed } from "./allotment.ts";
import type { Brush } from "./brush.ts";
import { ASHLAR, casement, chimney, door, overhang, rect, surface, TILES, WHITE } from "./building.ts";
import { soil, tussock } from "./flowers.ts";
import { bush, clippedHedge, poplar } from "./foliage.ts";
import { at } from "./piece.ts";
import { DEPTH, type Plot, RUN } from "./plot.ts";

const GRANITE = 0xb4b0a8;
const SLATE = 0x8490ac;
const SACKING = 0xc8b488;
const LEEK = 0x6ca890;
const HOLLY = { colour: 0x4c8870, leaf: 0.085 };

function battlements(b: Brush, left: number, width: number, top: number): void {
  const merlons = Math.round(width / 0.9);
  const pitch = (width - 0.5) / merlons;
  for (let merlon = 0; merlon <= merlons; merlon++) {
    b.box(b.tone(GRANITE, 0.95), left + merlon * pitch, top - 0.5, 0.5, 0.55);
    b.box(b.tone(WHITE, 1.2), left + merlon * pitch - 0.04, top - 0.56, 0.58, 0.1);
  }
  b.box(b.tone(GRANITE, 1.15), left - 0.1, top, width + 0.2, 0.18);
  overhang(b, left, top + 0.18, width, 0.4);
}

function house(b: Brush): void {
  chimney(b, 3.6, -7.3, -5.5, GRANITE);
  surface(b, SLATE, 0.95, TILES, [-1.8, -4.7, -1.8, -6.4, 4, -6.4, 4.9, -4.7]);
  surface(b, GRANITE, 0.8, ASHLAR, rect(-1.8, -4.7, 6.8, 5.5));
  battlements(b, -1.8, 6.8, -4.7);
  b.line(b.tone(WHITE, 1), 0.08, -3.2, -6.8, -3.2, -9.6);
  b.poly(b.tone(PALETTE.rival, 1), -3.15, -9.5, -1.5, -9.35, -2, -8.95, -1.5, -8.5, -3.15, -8.55);
  b.line(b.tone(WHITE, 1), 0.14, -3.1, -9.02, -2.1, -8.95);
  surface(b, GRANITE, 1, ASHLAR, rect(-4.8, -6.8, 3.2, 7.6));
  battlements(b, -4.8, 3.2, -6.8);
  const sash = { panes: [2, 3], curtain: 0x8c9458 } as const;
  casement(b, -3.2, -5.7, 0.6, 1.2, { panes: [1, 3] });
  casement(b, -3.2, -3.9, 0.6, 0.9, { panes: [1, 2] });
  for (const x of [-0.3, 1.6, 3.5]) for (const y of [-3.9, -2.1]) casement(b, x, y, 0.9, 1.1, sash);
  door(b, -3.2, PALETTE.rival);
}

function sandbags(b: Brush, left: number, right: number, top: number, rows: number): void {
  for (let row = rows - 1; row >= 0; row--)
    for (let x = left + (row % 2) * 0.26; x < right; x += 0.52) {
      const y = top + row * 0.2;
      b.oval(b.tone(SACKING, 0), x, y + 0.03, 0.29, 0.14);
      b.oval(b.tone(SACKING, b.between(0.6, 0.95)), x, y, 0.26, 0.11);
      if (row === 0) b.oval(b.tone(WHITE, 1.1, 0.8), x, y - 0.06, 0.19, 0.04);
    }
}

function leek(b: Brush, x: number, y: number, height: number): void {
  b.line(b.tone(0xd8e8c0, 0.8), height * 0.09, x, y, x, y - height * 0.42);
  for (const lean of [-0.3, 0.3, -0.1, 0.12])
    b.fill(b.tone(LEEK, 0.65 + lean * b.sun), () =>
      b.traceBlade(
        x,
        y - height * 0.36,
        height * (0.66 - Math.abs(lean) * 0.5),
        lean * height,
        height * 0.11,
      ),
    );
}

/** A marrow on a pair of barrow wheels, trained on the cottage. */
function fieldGun(b: Brush): void {
  b.oval(b.shadow(0.3), -b.sun * 0.2, 0, 0.9, 0.06);
  b.line(b.tone(PLANK, 0.6), 0.08, 0, -0.4, 0.85, -0.03);
  b.oval(b.tone(0x3f7f48, 0.8), -0.2, -0.68, 0.68, 0.19, 0.35);
  for (const y of [-0.76, -0.63]) b.oval(b.tone(0xc8dc88, 1), -0.2, y, 0.54, 0.022, 0.35);
  b.ctx.beginPath();
  b.traceOval(0, -0.33, 0.31);
  for (let spoke = 0; spoke < 4; spoke++) {
    const [x, y] = [Math.cos(spoke * 0.785) * 0.31, Math.sin(spoke * 0.785) * 0.31];
    b.tracePoly([x, y - 0.33, -x, -y - 0.33]);
  }
  b.stroke(b.tone(0xa8483a, 0.9), 0.045);
}

/** Vegetables by the right, in threes, behind sandbags. */
export const MARCHBANK: Plot = {
  house,
  chimney: { x: 3.6, y: -7.8 },
  wall: (b) => sandbags(b, 0.1, RUN, -1.1, 9),
  border(b) {
    soil(b, RUN);
    for (let x = 0; x < RUN; x += RUN / 26) bush(b, x, -0.5, 0.3, 0.3, { colour: 0x4c8468, leaf: 0.14 });
    for (let x = 0.27; x < RUN; x += RUN / 24) leek(b, x, -0.25, 0.95);
    for (let file = 0; file < 24; file++)
      cabbage(b, ((file + 0.5) * RUN) / 24, -0.08, 0.25, Math.floor(file / 3) % 2 ? 0x9470b4 : 0x80bca8);
    b.box(b.tone(WHITE, 0.85), 0, -0.04, RUN, 0.08);
  },
  hedge: (b) => clippedHedge(b, 0.62, 1.45, { ...HOLLY, lit: 0.2 }),
  finial(b) {
    b.line(b.tone(WHITE, 0.9), 0.04, 0, -1.4, 0, -2.7);
    b.poly(b.tone(PALETTE.rival, 1), 0.02, -2.68, 0.62, -2.5, 0.02, -2.3);
  },
  foreground(b, x) {
    if (b.chance(0.55)) leek(b, x, 0.05, 0.66);
    else tussock(b, x, 0.05, 0.5, 0xc8dcdc);
  },
  lawn: { colour: 0x94c0a0, mowing: "chequers", length: 0.03, weeds: [0xffffff] },
  pieces: [
    {
      box: [-1.3, -8.4, 1.3, 0.3],
      depth: DEPTH.orchard,
      paint: (b) => poplar(b, 0, 7.5, { colour: 0x5c8c7c, leaf: 0.24 }),
      places: at(16.5, 19, 21.5, 24),
      sway: 0.008,
    },
    {
      box: [-2.9, -3, 2.1, 0.2],
      depth: DEPTH.beds - 0.01,
      paint: (b) => shed(b, 0x74804a),
      places: at(17.5),
    },
    {
      box: [-0.9, -2.7, 0.9, 0.1],
      depth: DEPTH.beds + 0.01,
      paint: beans,
      places: [4.2, 5.2, 6.2, 12, 13, 14].map((x) => ({ x, scale: 0.8 })),
    },
    {
      box: [-1, -2.5, 1, 0],
      depth: DEPTH.beds,
      paint: scarecrow,
      places: [{ x: 2.9, scale: 0.9 }],
      startle: 0.1,
    },
    { box: [-1.2, -1.15, 1.2, 0.1], depth: DEPTH.ornament + 0.01, paint: fieldGun, places: at(5.6, 11) },
    {
      box: [-1.1, -0.7, 1.1, 0.1],
      depth: DEPTH.ornament + 0.03,
      paint: (b) => sandbags(b, -0.65, 0.7, -0.5, 3),
      places: at(7.2, 12.6),
    },
  ],
};
