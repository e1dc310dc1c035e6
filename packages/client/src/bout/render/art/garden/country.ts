import { css, mix } from "../palette.ts";
import type { Brush } from "./brush.ts";
import { bush, poplar, tree, treeBox } from "./foliage.ts";
import type { Hour } from "./hours.ts";
import type { Piece } from "./piece.ts";

/** The distance is painted this far either side of the middle, and mirrored beyond. */
const HALF = 7;
const MIRRORED = [{ x: 0 }, ...[-1, 1].map((side) => ({ x: side * (HALF * 2 - 0.02), mirrored: true }))];

type Ridge = (x: number) => number;

function ridgeOf(b: Brush, level: number, swell: number): Ridge {
  const [slow, quick] = [b.between(0, 6), b.between(0, 6)];
  const pitch = b.between(0.75, 1.15);
  return (x) => level + swell * (Math.sin(x * pitch + slow) + 0.4 * Math.sin(x * pitch * 2.1 + quick));
}

function traceBelow(b: Brush, ridge: Ridge, floor: number): void {
  b.ctx.moveTo(-HALF - 0.1, floor);
  for (let x = -HALF - 0.1; x < HALF + 0.2; x += 0.1) b.ctx.lineTo(x, ridge(x));
  b.ctx.lineTo(HALF + 0.1, floor);
}

/** Trees too far off to have leaves. */
function copse(b: Brush, x: number, y: number, size: number, count: number): void {
  for (let one = 0; one < count; one++) {
    const colour = mix(b.pick(b.hour.leaves), 0x2c6450, 0.45);
    const radius = size * b.between(0.7, 1.25);
    const treeX = x + b.about(size * (count - 1) * 0.6);
    b.oval(b.tone(colour, -0.1), treeX, y - radius * 0.6, radius, radius * 0.95);
    b.oval(
      b.tone(colour, 0.9),
      treeX + b.sun * radius * 0.25,
      y - radius * 0.9,
      radius * 0.66,
      radius * 0.58,
    );
  }
}

/** A hillside of hedged fields. `grain` is their size. */
function patchwork(b: Brush, ridge: Ridge, floor: number, grain: number): void {
  const { fields } = b.hour;
  const hedge = b.tone(0x2f6a4c, 0.2);
  const trace = () => traceBelow(b, ridge, floor);
  b.within(hedge, trace, () => {
    let crop = Math.floor(b.between(0, fields.length));
    for (let x = -HALF - 1.5; x < HALF + 1; x += b.between(0.55, 1.1) * grain) {
      const colour = fields[crop++ % fields.length] ?? 0;
      const top = ridge(x);
      const slant = (Math.sin(x * 0.9 + grain * 9) * 1.1 + b.about(0.2)) * grain;
      const edge = (shift: number) => [
        x + shift - slant * 0.5,
        top - 0.15,
        x + shift + slant * 1.5,
        top + 0.45,
      ];
      const wash = b.fade(0, top, 0, top + 0.3, b.tone(colour, 1.1), b.tone(colour, 0.6));
      b.poly(wash, ...edge(0), x + slant * 1.5, floor, x + 4, floor, x + 4, top - 0.4);
      if (b.chance(0.35)) {
        b.ctx.beginPath();
        for (let furrow = 0.08; furrow < 1.1; furrow += 0.08) b.tracePoly(edge(furrow * grain));
        b.stroke(b.tone(colour, 0, 0.3), 0.006);
      }
      b.fill(hedge, () => {
        for (let along = 0; along < 1; along += 0.035)
          b.traceOval(x + slant * along, top + along * 0.3, 0.03 * grain, b.between(0.008, 0.017) * grain);
      });
    }
  });
  b.fill(hedge, () => {
    for (let x = -HALF; x < HALF; x += 0.04 * grain)
      b.traceOval(x, ridge(x), 0.03 * grain, b.between(0.006, 0.018) * grain);
  });
  for (let x = -HALF; x < HALF; x += b.between(0.25, 0.8) * grain)
    copse(b, x, ridge(x) + 0.015, 0.042 * grain, Math.ceil(b.between(0, 4)));
}

function cottages(b: Brush, x: number, y: number): void {
  for (const offset of [-0.62, 0.5, -0.38, 0.72, 0.3, -0.2]) {
    b.at(x + offset, y + b.between(0.02, 0.1), b.between(0.09, 0.12), () => {
      const wall = b.pick([0xfff4dc, 0xf0d0b0]);
      b.box(b.tone(wall, 1), -0.8, -0.7, 1.6, 0.8);
      b.poly(b.tone(b.pick([0xb85538, 0x6a6478]), 0.6), -0.95, -0.65, -0.6, -1.3, 0.6, -1.3, 0.95, -0.65);
      b.box(b.tone(0x8a4a38, 0.4), 0.3, -1.55, 0.18, 0.35);
      for (const pane of [-0.5, 0.25])
        b.box(b.hour.dark ? css(0xffd878) : b.tone(0x30384a), pane, -0.48, 0.24, 0.26);
    });
  }
}

function church(b: Brush): void {
  const stone = 0xe8dcc0;
  b.box(b.tone(stone, 0.8), 0, -0.15, 0.36, 0.2);
  b.poly(b.tone(0x6a6478, 0.5), 0, -0.25, 0.32, -0.25, 0.38, -0.14, 0, -0.14);
  for (const side of [-1, 1]) {
    const lit = side === b.sun ? 1.1 : 0.15;
    b.box(b.tone(stone, lit), 0, -0.38, side * 0.068, 0.42);
    b.poly(b.tone(0x77708a, lit), 0, -0.78, side * 0.066, -0.38, 0, -0.38);
  }
  b.oval(b.hour.dark ? css(0xffd878) : b.tone(0x30384a, 0.3), 0, -0.3, 0.018, 0.03);
  for (const x of [0.13, 0.21, 0.29]) b.oval(b.tone(0x30384a, 0.3), x, -0.07, 0.014, 0.035);
}

function mistOver(b: Brush, top: number, bottom: number): void {
  const { haze, glint, mist } = b.hour;
  const colour = mix(haze, glint, 0.3);
  b.ctx.globalCompositeOperation = "source-atop";
  b.box(
    b.fade(0, top, 0, bottom, css(colour, 0), css(colour, mist ** 3 * 0.35)),
    -HALF - 1,
    top,
    HALF * 2 + 2,
    2,
  );
  b.ctx.globalCompositeOperation = "source-over";
}

function downs(b: Brush): void {
  const far: Ridge = (x) => -0.56 + 0.13 * Math.cos(x * 0.9 - 0.9) + 0.05 * Math.sin(x * 2.3);
  b.fill(b.tone(0x5f86b0, 0.5), () => traceBelow(b, far, 0.4));
  mistOver(b, -0.7, -0.1);
  patchwork(b, ridgeOf(b, -0.36, 0.07), 0.4, 0.5);
  patchwork(b, ridgeOf(b, -0.21, 0.06), 0.4, 0.65);
}

function vale(b: Brush): void {
  const village = ridgeOf(b, -0.24, 0.06);
  patchwork(b, village, 0.7, 0.9);
  copse(b, -0.5, village(-0.5) + 0.05, 0.08, 7);
  b.at(-0.55, village(-0.5) + 0.08, 1, () => church(b));
  cottages(b, -0.5, village(-0.5) + 0.08);
  mistOver(b, -0.15, 0.3);
}

function pasture(b: Brush): void {
  const ridge = ridgeOf(b, -0.22, 0.05);
  patchwork(b, ridge, 0.9, 1.5);
  for (let sheep = 0; sheep < 22; sheep++) {
    const x = b.about(HALF * 0.6);
    const y = ridge(x) + b.between(0.08, 0.3);
    b.oval(b.tone(0xfffaf0, 1), x, y, 0.03, 0.019);
    b.oval(b.tone(0x2a2a30, 0), x + (b.chance(0.5) ? 0.03 : -0.03), y + 0.002, 0.011);
  }
}

/** The woods behind the houses, which part in the middle to show the vale. */
function woods(b: Brush): void {
  const { leaves } = b.hour;
  for (const x of [0.6, 2.8, 19]) poplar(b, x, b.between(9, 12), { colour: leaves[0], leaf: 0.5, lit: -0.1 });
  for (let x = 24; x > 0; x -= b.between(1.6, 2.6)) {
    const height = Math.min(7, 1.5 + x * 0.8) * b.between(0.7, 1.1);
    const leafage = { colour: b.pick(leaves), leaf: 0.55, lit: -0.1 };
    for (let y = height - 1.2; y > -1; y -= 1.9) bush(b, x + b.about(0.6), -y, 2.1, 1.6, leafage);
  }
}

/** All that lies beyond the gardens. */
export function countryPieces({ leaves }: Hour): Piece[] {
  const band = (depth: number, top: number, bottom: number, paint: (b: Brush) => void): Piece => ({
    box: [-HALF, top, HALF, bottom],
    depth,
    size: 1,
    paint,
    places: MIRRORED,
  });
  const shade = (colour: number, height: number, spread: number, depth: number, ...xs: number[]): Piece => ({
    box: treeBox(height, spread),
    depth,
    paint: (b) => tree(b, height, spread, { colour, leaf: 0.42 }),
    places: xs.map((x, copy) => ({ x, scale: 1 - copy * 0.09 })),
    sway: 0.008,
  });
  return [
    band(0.03, -0.8, 0.35, downs),
    band(0.075, -1.05, 0.45, vale),
    band(0.13, -0.45, 0.85, pasture),
    {
      box: [-2.5, -13, 27, 2.2],
      depth: 0.19,
      paint: woods,
      places: [9.5, 31, 53, 75].flatMap((x) => [{ x }, { x: -x - 3, mirrored: true, scale: 0.9 }]),
    },
    shade(leaves[0], 12.5, 5.4, 0.24, -22.5, 36, -48),
    shade(leaves[2], 11, 4.6, 0.25, 23, -33, 47),
  ];
}
