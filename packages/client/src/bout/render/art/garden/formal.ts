/** What a grand garden is furnished with: stonework, clipped yew and lamps. */
import { css } from "../palette.ts";
import type { Brush } from "./brush.ts";
import { LAMPLIGHT } from "./building.ts";
import { clipped, clippedBall } from "./foliage.ts";

export const STONE = 0xecd8b4;
export const YEW = { colour: 0x3f8458, leaf: 0.085 };

export function balusters(b: Brush, left: number, right: number, top: number, height: number): void {
  for (let x = left + 0.15; x < right; x += height * 0.42) {
    b.box(b.tone(STONE, 0.45), x - height * 0.05, top, height * 0.1, height);
    b.oval(b.round(STONE, x, height * 0.13), x, top + height * 0.66, height * 0.125, height * 0.22);
  }
  b.box(b.tone(STONE, 1.1), left, top - 0.06, right - left, 0.13);
}

export function urn(b: Brush, x: number, y: number, size: number): void {
  b.at(x, y, size, () => {
    const half = [0.16, 0, 0.05, -0.1, 0.2, -0.22, 0.2, -0.4, 0.28, -0.48];
    for (const side of [-1, 1])
      b.poly(
        b.round(STONE, 0, 0.28),
        0,
        0,
        ...half.map((value, at) => (at % 2 ? value : value * side)),
        0,
        -0.48,
      );
  });
}

export function cone(b: Brush): void {
  clipped(b, [-0.62, -2.9, 0.62, 0], YEW, () =>
    b.traceBlob([-0.7, 0, -0.7, 0, -0.42, -1.4, 0, -3, 0, -3, 0.42, -1.4, 0.7, 0, 0.7, 0]),
  );
}

export function tiers(b: Brush): void {
  b.line(b.tone(0x5c4634, 0.4), 0.08, 0, 0, 0, -2.4);
  for (const [y, radius] of [
    [-1.05, 0.52],
    [-1.85, 0.38],
    [-2.45, 0.24],
  ] as const)
    clippedBall(b, 0, y, radius, YEW);
}

export function lantern(b: Brush, x: number, y: number): void {
  const iron = b.tone(0x2a2c3c, 0.3);
  if (b.hour.dark) b.glow(LAMPLIGHT, 0.75, x, y - 0.2, 1.25);
  b.poly(
    b.hour.dark ? css(0xfff0b8) : b.tone(0xc8dce4),
    x - 0.09,
    y,
    x - 0.15,
    y - 0.34,
    x + 0.15,
    y - 0.34,
    x + 0.09,
    y,
  );
  b.line(iron, 0.025, x - 0.15, y - 0.34, x - 0.09, y, x + 0.09, y, x + 0.15, y - 0.34);
  b.poly(iron, x - 0.2, y - 0.33, x, y - 0.52, x + 0.2, y - 0.33);
}

export function lampPost(b: Brush): void {
  b.poly(b.tone(0x2a2c3c, 0.3), -0.1, 0, -0.04, -0.5, -0.025, -2.1, 0.025, -2.1, 0.04, -0.5, 0.1, 0);
  lantern(b, 0, -2.1);
  b.ctx.scale(1, 0.16);
  b.glow(LAMPLIGHT, 0.5, 0, 0.6, 1.7);
}
