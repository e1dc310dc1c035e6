import { type Context2D, mix, type Rgb } from "../palette.ts";
import type { Brush } from "./brush.ts";
import { TAU } from "./maths.ts";

export interface Leafage {
  colour: Rgb;
  /** The length of one dab. */
  leaf: number;
  /** Added to the light of every layer. */
  lit?: number;
  /** Leaves hang instead of pointing outwards. */
  weeping?: boolean;
}

/** Light, size, shift towards the sun, and how much of the layer is solid. */
const LAYERS = [
  [-0.18, 1, 0, 0.9],
  [0.25, 0.84, 0.15, 0.8],
  [0.7, 0.62, 0.34, 0.6],
  [1.18, 0.4, 0.56, 0],
] as const;

/** One mass of leaves, built from dark to light as in gouache. */
export function bush(b: Brush, x: number, y: number, rx: number, ry: number, leafage: Leafage): void {
  const { leaf, lit = 0, weeping } = leafage;
  const colour = mix(leafage.colour, b.chance(0.5) ? 0xc8d060 : 0x2f7a78, b.between(0, 0.14));
  for (const [light, size, shift, solid] of LAYERS) {
    const cx = x + b.sun * rx * shift * 0.55;
    const cy = y - ry * shift * 0.9;
    const paint = b.tone(colour, light + lit);
    if (solid) b.oval(paint, cx, cy, rx * size * solid, ry * size * solid);
    const dabs = Math.ceil((((rx + ry) * size) / leaf) * (solid ? 5.2 : 4));
    b.fill(paint, () => {
      for (let dab = 0; dab < dabs; dab++) {
        const angle = (dab / dabs) * TAU + b.about(0.3);
        const out = size * (solid ? b.between(solid * 0.78, 1) : b.between(0.1, 1.15));
        const lie = weeping ? TAU / 4 + b.about(0.3) : angle + b.about(1.1);
        const length = leaf * b.between(0.7, 1.3);
        const leafX = cx + Math.cos(angle) * rx * out - Math.cos(lie) * length * 0.4;
        const leafY = cy + Math.sin(angle) * ry * out - Math.sin(lie) * length * 0.4;
        b.traceLeaf(leafX, leafY, length, lie, weeping ? 0.22 : 0.58);
      }
    });
  }
}

/** Flowers or fruit dotted over an oval, each with a light side. */
export function spangle(
  b: Brush,
  [x, y, rx, ry]: readonly [number, number, number, number],
  colours: readonly Rgb[],
  radius: number,
  count: number,
): void {
  for (let one = 0; one < count; one++) {
    const angle = b.between(0, TAU);
    const out = Math.sqrt(b.between(0, 1));
    const size = radius * b.between(0.7, 1.25);
    const colour = b.pick(colours);
    const dotX = x + Math.cos(angle) * rx * out;
    const dotY = y + Math.sin(angle) * ry * out;
    b.oval(b.tone(colour, 0.55), dotX, dotY, size, size * 0.9);
    b.oval(b.tone(colour, 1.12), dotX + b.sun * size * 0.22, dotY - size * 0.24, size * 0.68, size * 0.6);
  }
}

const BARK = 0x6e5440;

function limb(b: Brush, x0: number, y0: number, x1: number, y1: number, width: number): void {
  const bend = b.about(Math.abs(y1 - y0) * 0.14);
  const midX = (x0 + x1) / 2 + bend;
  b.fill(b.round(BARK, midX, width), (ctx) => {
    ctx.moveTo(x0 - width * 0.75, y0);
    ctx.quadraticCurveTo(midX - width * 0.2, (y0 + y1) / 2, x1 - width * 0.22, y1);
    ctx.lineTo(x1 + width * 0.22, y1);
    ctx.quadraticCurveTo(midX + width * 0.2, (y0 + y1) / 2, x0 + width * 0.75, y0);
  });
}

/** A broad-leaved tree standing on the origin. It fits in `treeBox` of the same height and spread. */
export function tree(b: Brush, height: number, spread: number, leafage: Leafage, clumps = 24): void {
  const crownY = -height * 0.62;
  const crownRy = height * 0.3;
  const girth = height * 0.045;
  const placeOf = (clump: number) => {
    // Sunflower spacing covers the crown evenly with few clumps.
    const out = Math.sqrt((clump + 0.5) / clumps);
    const across = Math.cos(clump * 2.4) * out + b.about(0.1);
    const down = Math.sin(clump * 2.4) * out + b.about(0.08);
    return { x: across * spread * (0.74 + down * 0.14), y: crownY + down * crownRy, across, down };
  };
  const places = Array.from({ length: clumps }, (_, clump) => placeOf(clump)).sort((p, q) => p.y - q.y);
  bush(b, 0, crownY + crownRy * 0.2, spread * 0.72, crownRy * 0.95, { ...leafage, lit: -0.9 });
  limb(b, 0, 0.3, b.about(girth), -height * 0.5, girth);
  for (const side of [-1, -0.45, 0.5, 1])
    limb(b, 0, -height * b.between(0.16, 0.28), side * spread * 0.55, crownY + crownRy * 0.2, girth * 0.45);
  for (const { x, y, across, down } of places) {
    if (down > 0.55 && Math.abs(across) < 0.3) continue;
    const size = spread * b.between(0.24, 0.34);
    const lit = (leafage.lit ?? 0) + across * b.sun * 0.24 - down * 0.24 - 0.08;
    bush(b, x, y, size, size * (leafage.weeping ? 1.2 : 0.72), { ...leafage, lit });
  }
}

export const treeBox = (height: number, spread: number) =>
  [-spread * 1.28, -height * 0.96 - spread * 0.36, spread * 1.28, 0.3] as const;

export function poplar(b: Brush, x: number, height: number, leafage: Leafage): void {
  limb(b, x, 0.2, x, -height * 0.3, height * 0.025);
  for (let share = 0.93; share > 0.14; share -= 0.085) {
    const width = height * (0.025 + 0.085 * Math.sin(Math.PI * (1 - share) ** 1.25));
    bush(b, x + b.about(width * 0.25), -height * share, width, height * 0.09, leafage);
  }
}

/** A cedar of Lebanon: flat shelves of needles on a bare frame. */
export function cedar(b: Brush, height: number, leafage: Leafage): void {
  limb(b, 0, 0.3, 0.3, -height * 0.92, height * 0.04);
  for (let tier = 0; tier < 6; tier++) {
    const y = -height * (0.94 - tier * 0.125);
    for (const side of [-1, 1]) {
      const reach = side * height * (0.07 + tier * 0.055) * b.between(0.75, 1.15);
      const shelf = y + b.about(height * 0.035);
      b.curve(b.tone(BARK, 0), height * 0.012, 0, shelf + height * 0.07, reach * 0.4, shelf, reach, shelf);
      bush(b, reach, shelf, height * 0.13, height * 0.026, leafage);
      bush(b, reach * 0.45, shelf - height * 0.02, height * 0.11, height * 0.026, leafage);
    }
  }
}

/** Anything clipped with shears: the shape that `trace` gives inside `box`, covered in small leaves. */
export function clipped(
  b: Brush,
  [left, top, right, bottom]: readonly [number, number, number, number],
  { colour, leaf, lit = 0 }: Leafage,
  trace: (ctx: Context2D) => void,
): void {
  const width = right - left;
  const height = bottom - top;
  const tones = [0.85, 0.4, -0.15].map((light) => b.tone(colour, light + lit));
  b.within(b.fade(0, top, 0, bottom, ...tones), trace, () => {
    const dabs = (width * height) / leaf ** 2 / 3;
    for (const light of [-0.25, 0.2, 0.7, 1.2]) {
      b.fill(b.tone(colour, light + lit, 0.8), () => {
        for (let dab = 0; dab < dabs * 2; dab++) {
          const across = b.between(0, 1);
          const down = b.between(0, 1);
          const sunlit = 1.05 - down * 1.05 + (across - 0.5) * b.sun * Math.min(0.9, (height / width) * 0.9);
          if (Math.abs(sunlit - light) > b.between(0.1, 0.6)) continue;
          b.traceLeaf(
            left + across * width,
            top + down * height,
            leaf * b.between(0.7, 1.3),
            b.between(0, TAU),
            0.55,
          );
        }
      });
    }
  });
}

/** One slice of a square-clipped hedge, standing on the origin. Stray leaves keep its edge from looking ruled. */
export function clippedHedge(b: Brush, half: number, height: number, leafage: Leafage): void {
  const lit = (leafage.lit ?? 0) + b.about(0.07);
  const { colour, leaf } = leafage;
  clipped(b, [-half, -height, half, 0.02], { colour, leaf, lit }, (ctx) =>
    ctx.roundRect(-half, -height, half * 2, height + 0.02, 0.16),
  );
  for (const light of [0.9, 1.3])
    b.fill(b.tone(colour, light + lit), () => {
      for (let x = -half + 0.06; x < half - 0.06; x += leaf * 0.45)
        b.traceLeaf(x, -height + b.between(0.03, 0.12), leaf, -b.between(0, Math.PI), 0.55);
    });
  for (const side of [-1, 1])
    for (let y = -height + 0.1; y < 0; y += 0.3)
      b.fill(b.tone(colour, lit + 0.15 - (y / height) * 0.6 + side * b.sun * 0.25), () => {
        for (let one = 0; one < 7; one++)
          b.traceLeaf(side * (half - 0.04), y + b.between(0, 0.3), leaf, b.between(0, TAU), 0.55);
      });
}

export function clippedBall(b: Brush, x: number, y: number, radius: number, leafage: Leafage): void {
  clipped(b, [x - radius, y - radius, x + radius, y + radius], leafage, () => b.traceOval(x, y, radius));
}

/** One slice of a hedge left to flower. */
export function floweringHedge(b: Brush, colour: Rgb, flowers: readonly Rgb[], radius: number): void {
  for (const [y, width, lit] of [
    [-0.35, 0.6, -0.2],
    [-0.8, 0.66, 0.05],
    [-1.22, 0.52, 0.28],
  ] as const)
    bush(b, b.about(0.1), y + b.about(0.12), width, 0.44, { colour, leaf: 0.14, lit: lit + b.about(0.15) });
  for (let spray = 0; spray < 3; spray++)
    spangle(b, [b.about(0.55), -b.between(0.5, 1.55), 0.17, 0.14], flowers, radius, 0.2 / radius);
}
