import { mix, type Rgb } from "../palette.ts";
import type { Brush } from "./brush.ts";
import { bush, spangle } from "./foliage.ts";
import { TAU } from "./maths.ts";

export const STEM = 0x4f8f4c;
const UP = -TAU / 4;

/** Long leaves fanning from one root. */
export function tussock(b: Brush, x: number, y: number, height: number, colour: Rgb, lit = 0): void {
  for (const light of [0, 0.5, 1]) {
    b.fill(b.tone(colour, light + lit), () => {
      for (let blade = 0; blade < 6; blade++) {
        const lean = b.about(height * 0.55);
        b.traceBlade(x + lean * 0.3, y, height * b.between(0.6, 1) * (1 - light * 0.2), lean, height * 0.07);
      }
    });
  }
}

/** A spike of florets: delphinium, lupin, foxglove or lavender. */
export function spire(b: Brush, x: number, y: number, height: number, colour: Rgb, lit = 0): void {
  const lean = b.about(height * 0.1);
  b.curve(b.tone(STEM, 0.3 + lit), height * 0.018, x, y, x, y - height * 0.5, x + lean, y - height);
  for (const light of [0.25, 0.8, 1.2]) {
    b.fill(b.tone(colour, light + lit), () => {
      for (let up = 0.48; up < 1; up += light > 1 ? 0.07 : 0.028) {
        const width = height * (0.012 + 0.1 * (1 - up));
        const across = b.about(width) + b.sun * width * (light - 0.5) * 0.6;
        b.traceOval(x + lean * up * up + across, y - height * up, width * 0.5 + height * 0.006);
      }
    });
  }
}

export function bloom(
  b: Brush,
  x: number,
  y: number,
  radius: number,
  petal: Rgb,
  eye: Rgb,
  petals = 9,
): void {
  const turn = b.between(0, TAU);
  for (const [light, offset] of [
    [0.55, 0.5],
    [1.05, 0],
  ] as const) {
    b.fill(b.tone(petal, light), () => {
      for (let one = 0; one < petals; one++)
        b.traceLeaf(x, y, radius * b.between(0.9, 1.1), turn + ((one + offset) / petals) * TAU, 3.4 / petals);
    });
  }
  b.oval(b.tone(eye, 0.8), x, y, radius * (petals > 10 ? 0.46 : 0.26));
}

/** A bare stalk with leaves up it, ending at the returned x. */
function stalk(b: Brush, x: number, y: number, height: number, leaf: number): number {
  const lean = b.about(height * 0.08);
  b.curve(b.tone(STEM, 0.4), height * 0.02, x, y, x, y - height * 0.5, x + lean, y - height);
  for (let up = 0.12, side = 1; up < 0.75; up += 0.11, side = -side) {
    const angle = UP + side * b.between(1, 1.9);
    b.fill(b.tone(STEM, side === b.sun ? 0.95 : 0.25), () =>
      b.traceLeaf(x + lean * up * up, y - height * up, leaf * (1.2 - up * 0.6), angle, 0.6),
    );
  }
  return x + lean;
}

export function hollyhock(b: Brush, x: number, y: number, height: number, colour: Rgb): void {
  const tipX = stalk(b, x, y, height, 0.26);
  for (let up = 0.98, side = 1; up > 0.45; up -= 0.075, side = -side) {
    const radius = 0.03 + (1 - up) * 0.17;
    const flowerX = x + (tipX - x) * up * up + side * radius * 0.55;
    b.oval(b.tone(colour, side === b.sun ? 1.08 : 0.65), flowerX, y - height * up, radius);
    b.oval(b.tone(mix(colour, 0x701838, 0.55), 0.7), flowerX, y - height * up, radius * 0.34);
  }
}

export function sunflower(b: Brush, x: number, y: number, height: number): void {
  bloom(b, stalk(b, x, y, height, 0.36), y - height, 0.24, 0xffc628, 0x5c3820, 13);
}

export function tulip(b: Brush, x: number, y: number, height: number, colour: Rgb): void {
  const size = height * 0.15;
  const top = y - height;
  b.line(b.tone(STEM, 0.6), height * 0.035, x, y, x, top + size);
  b.fill(b.tone(STEM, 0.5), () => {
    for (const side of [-1, 1]) b.traceLeaf(x, y, height * 0.6, UP + side * b.between(0.25, 0.45), 0.2);
  });
  for (const side of [-b.sun, b.sun, 0]) {
    const light = side ? 0.75 + side * b.sun * 0.35 : 0.9;
    b.fill(b.tone(colour, light), () => b.traceLeaf(x, top + size * 1.9, size * 2, UP + side * 0.3, 0.55));
  }
}

/** A low cushion of leaves smothered in flowers. */
export function cushion(
  b: Brush,
  x: number,
  y: number,
  radius: number,
  colours: readonly Rgb[],
  leaves = STEM,
): void {
  bush(b, x, y - radius * 0.5, radius, radius * 0.7, { colour: leaves, leaf: 0.13 });
  spangle(b, [x, y - radius * 0.68, radius * 0.88, radius * 0.5], colours, 0.045, radius * radius * 130);
}

/** Turned earth along the foot of a border `length` long. */
export function soil(b: Brush, length: number): void {
  b.box(b.tone(0x4a382c, 0.2), -0.05, -0.5, length + 0.1, 0.52);
}

/** A herbaceous border `length` long, tall at the back and spilling over at the front. */
export function mixedBorder(b: Brush, length: number, tall: readonly Rgb[], low: readonly Rgb[]): void {
  soil(b, length);
  for (let x = 0; x < length; x += b.between(0.6, 0.9)) {
    const colour = b.pick([0x3f7f50, 0x55924a, 0x4a8468]);
    bush(b, x, -b.between(0.45, 0.7), 0.58, 0.42, { colour, leaf: 0.16, lit: -0.12 });
  }
  for (let x = 0.5; x < length; x += b.between(1.1, 2)) {
    const colour = b.pick(tall);
    for (let one = 0; one < 5; one++) spire(b, x + b.about(0.42), -0.2, b.between(0.95, 1.45), colour);
  }
  for (let x = 0; x < length; x += b.between(0.5, 0.8)) {
    const colour = b.pick(low);
    if (b.chance(0.22)) tussock(b, x, 0.04, b.between(0.55, 0.8), 0x8cb46a);
    else cushion(b, x, 0.02, b.between(0.3, 0.46), [colour, mix(colour, 0xffffff, 0.35)]);
  }
}
