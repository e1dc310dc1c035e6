import { GARDENS, type Garden, type GardenKey, piecesOf } from "./art/garden/gardens.ts";
import { toneOf } from "./art/garden/hours.ts";
import { type Baked, bake, type Picture, release } from "./art/garden/piece.ts";
import { DEPTH } from "./art/garden/plot.ts";
import { SKY } from "./art/garden/sky.ts";
import { css, PALETTE } from "./art/palette.ts";
import { Boundary } from "./boundary.ts";
import type { Frame } from "./frame.ts";
import { Lawn } from "./lawn.ts";
import { groundY } from "./lens.ts";
import type { Scenery } from "./scenery.ts";

/** One garden, painted for one size of screen. */
export class PaintedGarden {
  readonly key: GardenKey;
  /** The pixels to a metre that it was painted at. */
  readonly scale: number;
  readonly garden: Garden;
  readonly lawn: Lawn;
  readonly boundary: Boundary;
  private readonly scenery: Scenery;
  private readonly sky: Baked;
  private readonly baked: Baked[] = [];

  constructor(key: GardenKey, scale: number, scenery: Scenery) {
    this.key = key;
    this.scale = scale;
    this.garden = GARDENS[key];
    this.scenery = scenery;
    const paint = (picture: Picture) => {
      const baked = bake(picture, this.garden.hour, scale, this.baked.length * 7919);
      this.baked.push(baked);
      return baked;
    };
    this.sky = paint(SKY);
    for (const piece of piecesOf(this.garden)) scenery.add(piece, paint(piece));
    this.lawn = new Lawn(this.garden, paint);
    this.boundary = new Boundary(this.garden.hour, paint);
  }

  /** The sky, and plain meadow wherever the scenery leaves a chink. */
  drawBackdrop(ctx: CanvasRenderingContext2D, { lens }: Frame): void {
    const horizon = Math.ceil(groundY(lens, 0.03));
    ctx.drawImage(this.sky.canvas, 0, 0, lens.width, Math.max(1, horizon));
    ctx.fillStyle = css(toneOf(this.garden.hour, PALETTE.lawn, 0.6, DEPTH.house));
    ctx.fillRect(0, horizon, lens.width, groundY(lens, DEPTH.border) - horizon);
  }

  destroy(): void {
    this.scenery.clear();
    for (const baked of this.baked) release(baked);
  }
}
