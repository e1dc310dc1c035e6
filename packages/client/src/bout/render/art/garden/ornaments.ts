/** What stands about on a lawn. */
import { PALETTE, type Rgb } from "../palette.ts";
import type { Brush } from "./brush.ts";
import { WHITE } from "./building.ts";

export function beehive(b: Brush, roof: Rgb): void {
  b.oval(b.shadow(0.3), -b.sun * 0.2, 0, 0.6, 0.07);
  for (const side of [-1, 1]) b.line(b.tone(WHITE, 0.4), 0.06, side * 0.26, -0.2, side * 0.32, 0);
  for (let lift = 0; lift < 3; lift++) {
    const y = -0.18 - lift * 0.21;
    b.poly(b.round(WHITE, 0, 0.4), -0.37, y, -0.31, y - 0.22, 0.31, y - 0.22, 0.37, y);
    b.box(b.shadow(0.3), -0.32, y - 0.21, 0.64, 0.035);
  }
  b.poly(b.tone(roof), -0.44, -0.8, 0, -1.02, 0.44, -0.8);
  b.box(b.shadow(0.8), -0.1, -0.26, 0.2, 0.05);
}

export function cat(b: Brush, coat: Rgb): void {
  const fur = b.round(coat, 0, 0.2);
  b.curve(b.tone(coat, 0.7), 0.07, 0.12, -0.04, 0.34, 0.1, 0.2, 0.4);
  b.blob(fur, -0.24, 0.02, -0.2, -0.3, -0.06, -0.46, 0.12, -0.4, 0.24, 0.02);
  b.oval(fur, 0, -0.46, 0.14, 0.115);
  for (const side of [-1, 1]) {
    b.poly(fur, side * 0.14, -0.48, side * 0.13, -0.66, side * 0.02, -0.55);
    b.oval(b.shadow(0.9), 0.02 + side * 0.055, -0.47, 0.017);
  }
  b.oval(b.tone(WHITE), 0.01, -0.24, 0.07, 0.12);
}

export function deckchair(b: Brush): void {
  const wood = b.tone(0xc89c60, 0.8);
  b.oval(b.shadow(0.28), 0.15, 0, 0.7, 0.06);
  b.line(wood, 0.045, -0.5, 0, 0.45, -0.95);
  b.line(wood, 0.045, -0.5, -0.36, 0.55, 0, 0.3, -0.78);
  for (let stripe = 0; stripe < 5; stripe++) {
    const shift = stripe * -0.045;
    b.curve(
      b.tone(stripe % 2 ? WHITE : PALETTE.rival, 0.95),
      0.055,
      0.45 + shift,
      -0.93,
      0.15 + shift,
      -0.1 + shift,
      -0.46,
      -0.34 + shift * 0.4,
    );
  }
}

export function birdBath(b: Brush): void {
  const stone = b.round(0xe0dccc, 0, 0.3);
  b.oval(b.shadow(0.3), -b.sun * 0.25, 0, 0.55, 0.06);
  b.poly(
    stone,
    -0.25,
    0,
    -0.08,
    -0.14,
    -0.12,
    -0.4,
    -0.06,
    -0.8,
    0.06,
    -0.8,
    0.12,
    -0.4,
    0.08,
    -0.14,
    0.25,
    0,
  );
  b.fill(stone, (ctx) => ctx.ellipse(0, -0.9, 0.44, 0.17, 0, 0, Math.PI));
  b.oval(b.tone(0xa8d8f0, 1.1), 0, -0.9, 0.42, 0.05);
  b.oval(b.tone(0x8a6a48), 0.3, -1, 0.085, 0.06, 0.4);
  b.oval(b.tone(0xf07038, 1), 0.25, -1.03, 0.045, 0.055);
}
