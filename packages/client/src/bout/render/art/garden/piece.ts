import { Random } from "@hedgerow/shared/duel";
import { Brush } from "./brush.ts";
import type { Hour } from "./hours.ts";

/** Something painted once and then only copied to the screen. */
export interface Picture {
  /** Left, top, right and bottom, in its own metres from its origin. */
  box: readonly [number, number, number, number];
  /** The plane that it is painted for, which sets its haze. */
  depth: number;
  /** How large its metres are beside the piste's. That is `depth`, unless it is too far off to be measured. */
  size?: number;
  /** Below 1 for soft things, which need fewer pixels and take no grain. */
  sharpness?: number;
  paint(brush: Brush): void;
}

export interface Place {
  x: number;
  /** Metres above the ground. */
  lift?: number;
  /** When it does not stand on the plane that it was painted for. */
  depth?: number;
  scale?: number;
  mirrored?: boolean;
}

/** A picture, the places where copies of it stand, and how they move. */
export interface Piece extends Picture {
  places: readonly Place[];
  /** Radians that a gust turns it about its origin. */
  sway?: number;
  /** Metres a second that it sails on the wind. */
  drift?: number;
  /** Metres that it jumps when a touch is scored. */
  startle?: number;
  /** Its x is measured from the hedge on this side, or it stands on the picture's bottom edge. */
  anchor?: -1 | 1 | "foot";
  /** Where it comes in the picture, when that is not at its depth. */
  order?: number;
}

export interface Baked {
  canvas: HTMLCanvasElement;
  /** The picture's box, grown to whole pixels. */
  left: number;
  top: number;
  pixelsPerMetre: number;
}

/** Wider canvases lose the graphics card on many phones. */
const MAX_PIXELS = 4096;

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const ctx = canvas.getContext("2d");
  if (!ctx) throw new Error("The browser has no room for another canvas.");
  return ctx;
}

let grain: HTMLCanvasElement | undefined;

/** The tooth of the paper: warm and cool flecks, drawn out a little along the stroke. */
function grainTile(): HTMLCanvasElement {
  const ctx = blankCanvas(160, 160);
  const random = new Random(7);
  for (let fleck = 0; fleck < 5200; fleck++) {
    ctx.fillStyle = fleck % 2 ? "#fff6dc" : "#1e2444";
    ctx.globalAlpha = random.between(0.015, 0.085);
    ctx.fillRect(
      random.between(-2, 160),
      random.between(0, 160),
      random.between(1, 3),
      random.between(1, 1.6),
    );
  }
  return ctx.canvas;
}

/** Paints `picture` for a screen with `scale` pixels to a metre on the piste. The same seed gives the same strokes. */
export function bake(picture: Picture, hour: Hour, scale: number, seed: number): Baked {
  const [left, top, right, bottom] = picture.box;
  const { depth, size = depth, sharpness = 1 } = picture;
  const pixelsPerMetre = Math.min(scale * size * sharpness, MAX_PIXELS / (right - left));
  const pixels = (metres: number) => Math.max(1, Math.ceil(metres * pixelsPerMetre));
  const ctx = blankCanvas(pixels(right - left), pixels(bottom - top));
  ctx.setTransform(pixelsPerMetre, 0, 0, pixelsPerMetre, -left * pixelsPerMetre, -top * pixelsPerMetre);
  picture.paint(new Brush(ctx, hour, depth, seed));
  if (sharpness >= 1) {
    grain ??= grainTile();
    ctx.resetTransform();
    ctx.globalAlpha = Math.min(1, 0.35 + depth * 1.6);
    ctx.globalCompositeOperation = "source-atop";
    ctx.fillStyle = ctx.createPattern(grain, "repeat") ?? "#0000";
    ctx.fillRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  }
  return { canvas: ctx.canvas, left, top, pixelsPerMetre };
}

/** Gives a canvas's pixels back now; Safari counts them against the page until it is collected. */
export function release({ canvas }: Baked): void {
  canvas.width = 0;
}

export const at = (...xs: number[]): Place[] => xs.map((x) => ({ x }));
