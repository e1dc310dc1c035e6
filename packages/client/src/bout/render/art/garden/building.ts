import { css, mix, type Rgb } from "../palette.ts";
import type { Brush } from "./brush.ts";
import { bush, spangle } from "./foliage.ts";
import { RUN } from "./plot.ts";

export const BRICK = 0xc06a4a;
export const WHITE = 0xfbf6e8;
export const LAMPLIGHT = 0xffc860;

/** How a surface is laid: the size of one brick, tile or board. Plaster has none. */
export type Courses = readonly [width: number, height: number] | null;
export const BRICKS: Courses = [0.42, 0.17];
export const TILES: Courses = [0.3, 0.26];
export const ASHLAR: Courses = [0.9, 0.38];
export const BOARDS: Courses = [3, 0.24];

function boundsOf(points: readonly number[]) {
  const xs = points.filter((_, at) => at % 2 === 0);
  const ys = points.filter((_, at) => at % 2 === 1);
  return { left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) };
}

/** A wall or a roof, weathered, with only some of its courses picked out. */
export function surface(
  b: Brush,
  colour: Rgb,
  lit: number,
  courses: Courses,
  points: readonly number[],
): void {
  const { left, right, top, bottom } = boundsOf(points);
  const [from, to] = b.sun > 0 ? [right, left] : [left, right];
  const wash = b.fade(from, top, to, bottom, b.tone(colour, lit + 0.16), b.tone(colour, lit - 0.2));
  const area = (right - left) * (bottom - top);
  b.within(
    wash,
    () => b.tracePoly(points),
    () => {
      for (let stain = 0; stain < area * 1.2; stain++) {
        const paint = b.tone(mix(colour, 0x8a9a58, b.between(0, 0.3)), lit + b.about(0.5), 0.16);
        b.oval(
          paint,
          b.between(left, right),
          b.between(top, bottom),
          b.between(0.2, 0.7),
          b.between(0.1, 0.3),
        );
      }
      if (!courses) return;
      const [width, height] = courses;
      for (let y = top, row = 0; y < bottom; y += height, row++) {
        b.ctx.fillStyle = b.tone(colour, lit - 0.9, 0.26);
        b.ctx.fillRect(left, y, right - left, height * 0.15);
        for (let x = left - (row % 2) * width * 0.5; x < right; x += width) {
          if (b.chance(0.55)) continue;
          b.ctx.fillStyle = b.tone(colour, lit + b.about(0.55), 0.6);
          b.ctx.fillRect(x, y + height * 0.17, width * 0.92, height * 0.8);
        }
      }
    },
  );
}

export const rect = (x: number, y: number, width: number, height: number): number[] => [
  x,
  y,
  x + width,
  y,
  x + width,
  y + height,
  x,
  y + height,
];

/** The shade under eaves or a ledge. */
export function overhang(b: Brush, x: number, y: number, width: number, drop = 0.6): void {
  b.box(b.fade(0, y, 0, y + drop, b.shadow(0.5), b.shadow(0.3), b.shadow(0)), x, y, width, drop);
}

export interface Glazing {
  panes?: readonly [across: number, down: number];
  frame?: Rgb;
  curtain?: Rgb;
  shutter?: Rgb;
  /** Flowers in a box under the sill. */
  flowers?: readonly Rgb[];
  /** Stays dark at dusk. */
  unlit?: boolean;
}

/** A window centred on `x`, with its head at `y`. */
export function casement(
  b: Brush,
  x: number,
  y: number,
  width: number,
  height: number,
  look: Glazing = {},
): void {
  const { panes = [2, 3], frame = WHITE, curtain, shutter, flowers } = look;
  const left = x - width / 2;
  const glowing = b.hour.dark && !look.unlit;
  if (glowing) b.glow(LAMPLIGHT, 0.55, x, y + height / 2, height * 1.25);
  if (shutter !== undefined)
    for (const side of [-1, 1]) {
      b.box(b.tone(shutter, 0.8), x + side * (width / 2 + 0.1), y - 0.04, side * width * 0.38, height + 0.08);
      for (let slat = 0.15; slat < height; slat += 0.18)
        b.box(b.shadow(0.22), x + side * (width / 2 + 0.16), y + slat, side * (width * 0.38 - 0.12), 0.05);
    }
  b.box(b.shadow(0.25), left - 0.09 - b.sun * 0.06, y - 0.04, width + 0.18, height + 0.26);
  b.box(b.tone(frame, 0.95), left - 0.09, y - 0.09, width + 0.18, height + 0.18);
  const glass = glowing
    ? [css(0xffb04a), css(0xffe9a0)]
    : [b.tone(0x22344c, 0.4), b.tone(mix(0x40607c, b.hour.sky[1], 0.4), 0.9)];
  b.box(b.fade(0, y, 0, y + height, ...glass), left, y, width, height);
  if (!glowing)
    b.poly(
      css(b.hour.sky[2], 0.25),
      left + width * 0.5,
      y,
      left + width * 0.85,
      y,
      left + width * 0.25,
      y + height,
      left,
      y + height * 0.85,
    );
  if (curtain !== undefined)
    for (const side of [-1, 1]) {
      const edge = x + (side * width) / 2;
      const paint = glowing ? css(mix(curtain, 0xd06a28, 0.6), 0.85) : b.tone(curtain, 0.7);
      const inwards = (share: number) => edge - side * width * share;
      b.fill(paint, (ctx) => {
        b.tracePoly([edge, y + height, edge, y, inwards(0.42), y]);
        ctx.quadraticCurveTo(inwards(0.38), y + height * 0.5, inwards(0.08), y + height * 0.66);
        ctx.quadraticCurveTo(inwards(0.16), y + height * 0.8, inwards(0.15), y + height);
      });
    }
  const bar = b.tone(frame, glowing ? 0.1 : 0.95);
  for (let pane = 1; pane < panes[0]; pane++)
    b.box(bar, left + (width * pane) / panes[0] - 0.025, y, 0.05, height);
  for (let pane = 1; pane < panes[1]; pane++)
    b.box(bar, left, y + (height * pane) / panes[1] - 0.02, width, 0.04);
  b.box(b.tone(frame, 1.1), left - 0.17, y + height + 0.04, width + 0.34, 0.1);
  if (!flowers) return;
  bush(b, x, y + height + 0.12, width * 0.62, 0.2, { colour: 0x4f8f4c, leaf: 0.17 });
  spangle(b, [x, y + height + 0.04, width * 0.6, 0.17], flowers, 0.065, 18);
}

/** A round-headed door standing on the ground. */
export function door(b: Brush, x: number, colour: Rgb, height = 2.3): void {
  const arch = (half: number, paint: string) =>
    b.fill(paint, (ctx) =>
      ctx.roundRect(x - half, -height - half + 0.5, half * 2, height + half, [half, half, 0, 0]),
    );
  arch(0.66, b.tone(WHITE, 0.9));
  arch(0.52, b.tone(colour, 0.85));
  for (const side of [-1, 1]) b.box(b.shadow(0.22), x + side * 0.08, -height + 0.75, side * 0.3, 0.65);
  b.fill(b.hour.dark ? css(0xffdf90) : b.tone(0x38506c), (ctx) =>
    ctx.arc(x, -height + 0.55, 0.38, Math.PI, 0),
  );
  b.oval(b.tone(0xf4c44e, 1.2), x + 0.36, -1, 0.06);
}

/** A stack from `bottom` up to `top`, with pots on it. */
export function chimney(b: Brush, x: number, top: number, bottom: number, colour: Rgb, pots = 2): void {
  const half = 0.2 + pots * 0.14;
  for (let pot = 0; pot < pots; pot++) {
    const potX = x + (pot - (pots - 1) / 2) * 0.38;
    b.poly(
      b.round(0xd88a56, potX, 0.14),
      potX - 0.14,
      top,
      potX - 0.1,
      top - 0.5,
      potX + 0.1,
      top - 0.5,
      potX + 0.14,
      top,
    );
  }
  surface(b, colour, 0.85, BRICKS, rect(x - half, top, half * 2, bottom - top));
  b.box(b.shadow(0.3), x - b.sun * half, top, b.sun * half * 0.6, bottom - top);
  b.box(b.tone(colour, 1.1), x - half - 0.09, top - 0.04, half * 2 + 0.18, 0.18);
  overhang(b, x - half, top + 0.14, half * 2, 0.25);
}

/** A creeper that follows `path` (x, y, x, y…) up a wall. */
export function climber(b: Brush, path: readonly number[], colour: Rgb, flowers: readonly Rgb[]): void {
  b.line(b.tone(0x5c4634, 0.3), 0.07, ...path);
  for (let at = 0; at < path.length; at += 2) {
    const [x = 0, y = 0] = path.slice(at);
    const size = b.between(0.42, 0.6);
    b.oval(b.shadow(0.18), x - b.sun * 0.15, y + 0.18, size, size * 0.85);
    bush(b, x, y, size, size * 0.85, { colour, leaf: 0.2 });
    if (flowers.length > 0) spangle(b, [x, y, size, size * 0.8], flowers, 0.08, 9);
  }
}

/** A pointed gable end with barge boards, standing on the eaves at `y`. */
export function gable(
  b: Brush,
  x: number,
  y: number,
  half: number,
  rise: number,
  roof: Rgb,
  trim: Rgb,
): void {
  const edge = (drop: number) => [
    x - half - 0.25,
    y + 0.2 + drop,
    x,
    y - rise + drop,
    x + half + 0.25,
    y + 0.2 + drop,
  ];
  b.line(b.shadow(0.3), 0.34, ...edge(0.26));
  b.line(b.tone(roof, 0.5), 0.3, ...edge(-0.12));
  b.line(b.tone(trim, 1), 0.16, ...edge(0.05));
}

/** One run of garden wall under a stone coping. */
export function brickWall(b: Brush, colour: Rgb): void {
  surface(b, colour, 0.6, [0.32, 0.13], rect(-0.02, -1.15, RUN + 0.04, 1.8));
  overhang(b, 0, -1.15, RUN, 0.25);
  for (let x = 0; x < RUN; x += 0.5) b.box(b.tone(0xdcd0b4, b.between(0.8, 1.15)), x, -1.26, 0.49, 0.13);
}
