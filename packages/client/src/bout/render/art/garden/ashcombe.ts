import { css, PALETTE } from "../palette.ts";
import type { Brush } from "./brush.ts";
import { ASHLAR, casement, chimney, climber, door, overhang, rect, surface, TILES } from "./building.ts";
import { cushion, soil, spire } from "./flowers.ts";
import { cedar, clipped, clippedBall, clippedHedge, spangle } from "./foliage.ts";
import { balusters, cone, lampPost, STONE, tiers, urn, YEW } from "./formal.ts";
import { at } from "./piece.ts";
import { DEPTH, type Plot, RUN } from "./plot.ts";

const LEAD = 0x66708c;

function house(b: Brush): void {
  for (const x of [-4.3, 4.3]) chimney(b, x, -7.7, -6, STONE, 3);
  b.box(b.round(STONE, 0, 0.7), -0.6, -8.6, 1.2, 1.8);
  casement(b, 0, -8.35, 0.45, 0.65, { panes: [1, 1], frame: STONE });
  b.fill(b.round(0x6cb0a0, 0, 0.75), (ctx) => ctx.ellipse(0, -8.6, 0.75, 0.8, 0, Math.PI, 0));
  b.line(b.tone(0xf4c44e, 1.3), 0.05, 0, -9.3, 0, -10.1);
  b.poly(b.tone(0xf4c44e, 1.3), 0, -10.05, 0.55, -9.9, 0, -9.75);
  surface(b, LEAD, 0.6, TILES, [-6.2, -5.6, -5, -7, 5, -7, 6.2, -5.6]);
  surface(b, STONE, 0.6, ASHLAR, rect(-6.5, -5.6, 13, 6.4));
  balusters(b, -6.5, 6.5, -6.2, 0.6);
  for (const x of [-6.3, 6.3]) urn(b, x, -6.25, 1.4);
  overhang(b, -6.5, -5.45, 13, 0.5);
  for (const y of [-5.62, -2.95]) b.box(b.tone(STONE, 1.1), -6.65, y, 13.3, 0.18);
  for (const x of [-5.3, -3.5, -1.35, 0, 1.35, 3.5, 5.3]) {
    const width = Math.abs(x) < 2 ? 0.7 : 0.9;
    const look = { panes: [3, 4], frame: STONE, curtain: 0xb03848 } as const;
    casement(b, x, -4.85, width, 1.45, { ...look, unlit: x === 3.5 || x === -5.3 });
    if (x) casement(b, x, -2.45, width, 1.75, look);
  }
  door(b, 0, PALETTE.rival, 2.5);
  for (const x of [-2.1, -0.7, 0.7, 2.1]) {
    b.box(b.round(STONE, x, 0.2), x - 0.18, -5.3, 0.36, 6);
    b.box(b.tone(STONE, 1.1), x - 0.28, -5.4, 0.56, 0.2);
  }
  const pediment = [-2.6, -5.7, 0, -7.15, 2.6, -5.7];
  b.poly(b.tone(STONE, 0.5), ...pediment);
  b.line(b.tone(STONE, 1.2), 0.2, ...pediment, -2.6, -5.7);
  b.oval(b.tone(STONE, 1.1), 0, -6.25, 0.33);
  b.oval(b.tone(PALETTE.rival, 1), 0, -6.25, 0.22);
  climber(b, [-6.4, -0.8, -6.3, -1.7, -6.5, -2.5, -6.2, -3.2], 0x4a8468, [0xc8a8f8]);
}

function peacock(b: Brush): void {
  clipped(b, [-0.7, -3.2, 0.9, -1.8], { ...YEW, lit: 0.2 }, () => {
    b.traceOval(0, -2.15, 0.4, 0.27);
    b.traceOval(0.42, -2.6, 0.36, 0.56, 0.5);
    b.traceOval(-0.32, -2.5, 0.1, 0.36, -0.1);
    b.traceOval(-0.4, -2.86, 0.15, 0.1);
    b.traceLeaf(-0.48, -2.86, 0.2, 2.9, 0.3);
    b.traceLeaf(-0.36, -2.92, 0.22, -1.3, 0.4);
    b.traceOval(0, -1.85, 0.1, 0.2);
  });
}

function fountain(b: Brush): void {
  b.oval(b.shadow(0.3), 0, 0.02, 1.2, 0.08);
  b.box(b.round(STONE, 0, 1), -1, -0.3, 2, 0.32);
  b.oval(b.tone(STONE, 1.15), 0, -0.3, 1.06, 0.11);
  b.oval(css(b.hour.sky[2]), 0, -0.31, 0.9, 0.07);
  urn(b, 0, -0.3, 1.8);
  urn(b, 0, -1.15, 0.8);
  for (const side of [-1, -0.6, 0.6, 1])
    b.curve(css(0xffe8f0, 0.55), 0.022, 0, -1.55, side * 0.55, -2.3, side * 0.8, -0.35);
}

/** A hall that has been acquiring its neighbours' land since the Conquest. */
export const ASHCOMBE: Plot = {
  house,
  chimney: { x: 4.3, y: -8.2 },
  wall(b) {
    b.box(b.tone(YEW.colour, -0.2), 0, -1.05, RUN, 1.7);
    balusters(b, 0, RUN, -1.15, 0.62);
    surface(b, STONE, 0.55, ASHLAR, rect(0, -0.55, RUN, 1.2));
    for (let x = 0.3; x < RUN; x += RUN / 4) {
      b.box(b.round(STONE, x, 0.25), x - 0.22, -1.3, 0.44, 1.9);
      urn(b, x, -1.3, 0.9);
      spangle(b, [x, -1.8, 0.27, 0.1], [0x5a9058, 0xf8d8e8], 0.06, 16);
    }
  },
  border(b) {
    soil(b, RUN);
    for (let x = 0; x < RUN; x += 0.65) cushion(b, x, -0.36, 0.4, [0xfff4ec, 0xf0e0f8], 0x3f7f58);
    for (let x = 0; x < RUN; x += 0.13)
      if (Math.sin(x * 1.93) > 0) spire(b, x, -0.2, b.between(0.65, 0.85), 0xb098f8, 0.1);
    clipped(b, [0, -0.38, RUN, 0.03], { ...YEW, colour: 0x58985c }, (ctx) =>
      ctx.rect(-0.02, -0.36, RUN + 0.04, 0.39),
    );
    for (let x = 0.5; x < RUN; x += RUN / 4) clippedBall(b, x, -0.36, 0.38, { ...YEW, colour: 0x58985c });
  },
  hedge: (b) => clippedHedge(b, 0.62, 1.8, YEW),
  finial: peacock,
  foreground(b, x) {
    for (let one = 0; one < 3; one++)
      spire(b, x + b.about(0.1), 0.05, b.between(0.4, 0.68), b.pick([0xa890f8, 0xe8e0ff]), -0.05);
  },
  lawn: { colour: 0x4cac90, mowing: "diamonds", length: 0.04, weeds: [] },
  pieces: [
    {
      box: [-7.5, -12, 7.5, 0.4],
      depth: 0.27,
      paint: (b) => cedar(b, 12, { colour: 0x356a62, leaf: 0.34 }),
      places: at(24),
      sway: 0.004,
    },
    { box: [-0.75, -3.05, 0.75, 0], depth: DEPTH.beds, paint: cone, places: at(2.9, 7, 15.2, 19.3) },
    { box: [-0.6, -2.75, 0.6, 0], depth: DEPTH.beds + 0.01, paint: tiers, places: at(4.9, 11.1, 13) },
    {
      box: [-1.8, -3.6, 1.8, 0.4],
      depth: DEPTH.ornament - 0.02,
      paint: lampPost,
      places: at(7.3, 12.4, -7.4),
    },
    { box: [-1.25, -2.1, 1.25, 0.12], depth: DEPTH.ornament, paint: fountain, places: at(5.4) },
  ],
};
