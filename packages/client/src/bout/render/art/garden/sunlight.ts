import { css, mix, type Rgb } from "../palette.ts";
import type { Brush } from "./brush.ts";
import type { Hour } from "./hours.ts";
import { lerp, progress, TAU } from "./maths.ts";
import type { Picture, Piece } from "./piece.ts";
import { DEPTH, depthAt, EYE_DISTANCE } from "./plot.ts";

/** The eye height that the lawn's light is painted for, and the nearest depth that it covers. */
export const GLAZE_EYE = 3;
const GLAZE_NEAR = 1.6;
export const GLAZE_NEAR_SHADE = 0.42;
const GLAZE_HALF = 30;

/** Shade on grass is a deeper green, never grey. */
export const lawnShade = ({ light, dark }: Hour): Rgb => mix(light.shade, 0x064a3c, dark ? 0.4 : 0.72);

/** Adds a round patch of ground to the path, `away` metres behind the piste. */
function traceSpot(b: Brush, x: number, away: number, radius: number): void {
  const depth = depthAt(away);
  b.traceOval(
    x * depth,
    depth * GLAZE_EYE,
    radius * depth,
    (radius * GLAZE_EYE * depth * depth * 0.6) / EYE_DISTANCE,
  );
}

/** The shadow of a tree behind the wall, lying towards the viewer and away from the sun. */
function traceTreeShadow(b: Brush, x: number, length: number, width: number): void {
  const slant = -b.hour.light.sunX * 0.9;
  for (let leaf = 0; leaf < length * width * 17; leaf++) {
    const along = b.between(0, 1);
    const room = width * Math.sqrt(1 - along) * (0.75 + 0.25 * Math.sin(along * 11 + x));
    const across = b.about(1);
    const radius = lerp(0.6, 0.14, Math.max(Math.abs(across), along ** 3));
    traceSpot(b, x + slant * along * length + across * room, 8.8 - along * length, radius);
  }
}

/**
 * Light and shade on the lawn, painted in perspective from its middle. A flat plane seen from anywhere else
 * along the piste is the same picture sheared, so one copy serves every shot.
 */
export const GLAZE: Picture = {
  box: [-GLAZE_HALF, DEPTH.lawn * GLAZE_EYE, GLAZE_HALF, GLAZE_NEAR * GLAZE_EYE],
  depth: 1,
  sharpness: 0.3,
  paint(b) {
    const { glint, light, dark } = b.hour;
    const shade = lawnShade(b.hour);
    const wash = b.ctx.createLinearGradient(0, DEPTH.lawn * GLAZE_EYE, 0, GLAZE_NEAR * GLAZE_EYE);
    const stop = (depth: number, colour: string) =>
      wash.addColorStop(progress(depth, DEPTH.lawn, GLAZE_NEAR), colour);
    stop(DEPTH.lawn, css(shade, 0.6));
    stop(0.5, css(shade, 0.22));
    stop(0.53, css(glint, dark ? 0.12 : 0.26));
    stop(0.8, css(glint, 0.17));
    stop(1.02, css(glint, 0.04));
    stop(1.25, css(shade, 0.26));
    stop(GLAZE_NEAR, css(shade, GLAZE_NEAR_SHADE));
    b.fill(wash, (ctx) => ctx.rect(-GLAZE_HALF, 0, GLAZE_HALF * 2, 9));

    const reach = 12.5 * (1 - light.sunHeight);
    const shadow = css(shade, dark ? 0.33 : 0.26);
    for (const x of [-23, -16.5, -10.5, -5.2, 6, 11, 17, 23])
      b.fill(shadow, () =>
        traceTreeShadow(b, x + light.sunX * 2, reach * b.between(0.75, 1.15), b.between(1.1, 1.7)),
      );
    // Boughs that are out of the picture dapple the near corners.
    for (const x of [-17, -11, -4.4, 4.6, 11.5, 17])
      for (let layer = 0; layer < 3; layer++)
        b.fill(css(shade, 0.13), () => {
          for (let leaf = 0; leaf < 110; leaf++) {
            const angle = b.between(0, TAU);
            const out = b.between(0, 1) ** 0.6;
            traceSpot(
              b,
              x + Math.cos(angle) * out * 3,
              -1.65 + Math.sin(angle) * out * 1.05,
              lerp(0.32, 0.06, out),
            );
          }
        });
  },
};

/** Beams from a low sun, which lie across the houses and soften everything behind the fencers. */
export function shafts({ sun, glint, dark }: Hour): Piece {
  const floor = -sun.y + DEPTH.border * GLAZE_EYE;
  const reach = floor + 2.2;
  return {
    box: [-reach, Math.max(-1.6, -sun.y - 2.6), reach, floor],
    depth: 0,
    size: 1,
    order: DEPTH.border,
    sharpness: 0.25,
    places: [{ x: sun.x, lift: -sun.y }],
    paint(b) {
      b.glow(glint, dark ? 0.4 : 0.3, 0, 0, Math.min(1.6, reach));
      const fading = b.ctx.createRadialGradient(0, 0, 0, 0, 0, reach);
      fading.addColorStop(0, css(glint, 0.24));
      fading.addColorStop(0.55, css(glint, dark ? 0.1 : 0.15));
      fading.addColorStop(1, css(glint, 0));
      for (let angle = 0.2; angle < 2.9; angle += b.between(0.1, 0.3))
        b.fill(fading, (ctx) => {
          ctx.moveTo(0, 0);
          ctx.arc(0, 0, reach, angle, angle + b.between(0.05, 0.16));
        });
      b.ctx.globalCompositeOperation = "destination-out";
      b.box(b.fade(0, floor - 0.6, 0, floor, "#0000", "#000"), -reach - 1, floor - 0.6, reach * 2 + 2, 1);
      const top = -sun.y - 2.6;
      if (top > 0)
        b.box(b.fade(0, top, 0, top + 1.2, "#000", "#0000"), -reach - 1, top - 1, reach * 2 + 2, 2.2);
    },
  };
}

/** Lays the shade of a neighbouring tree over a house that has just been painted, and warms its sunny corner. */
export function dapple(b: Brush, side: number): void {
  const { dark, glint, light } = b.hour;
  if (dark) return;
  b.ctx.globalCompositeOperation = "source-atop";
  b.glow(glint, 0.4, b.sun * 4, -7, 8);
  b.fill(css(light.shade, 0.27), () => {
    for (let leaf = 0; leaf < 260; leaf++) {
      const angle = b.between(0, TAU);
      const out = b.between(0, 1) ** 0.55;
      const size = lerp(0.75, 0.13, out);
      b.traceOval(
        side * 6 + Math.cos(angle) * out * 4.4,
        -3.4 + Math.sin(angle) * out * 4,
        size,
        size * 0.6,
        -b.sun * 0.6,
      );
    }
  });
}
