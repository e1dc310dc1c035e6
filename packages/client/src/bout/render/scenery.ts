import type * as Phaser from "phaser";
import { clamp, hash, progress } from "./art/garden/maths.ts";
import type { Baked, Piece, Place } from "./art/garden/piece.ts";
import { windAt } from "./art/garden/wind.ts";
import type { Frame } from "./frame.ts";
import { groundY, nearestDepth } from "./lens.ts";

/** What drifts off one side comes back on the other, this many metres from the middle. */
const DRIFT_HALF = 13;

interface Copy {
  image: Phaser.GameObjects.Image;
  piece: Piece;
  place: Place;
  pixelsPerMetre: number;
}

/** The painted pieces of one garden as Phaser images, placed through the lens on each frame. */
export class Scenery {
  private readonly scene: Phaser.Scene;
  private readonly copies: Copy[] = [];
  private readonly keys: string[] = [];

  constructor(scene: Phaser.Scene) {
    this.scene = scene;
  }

  add(piece: Piece, { canvas, left, top, pixelsPerMetre }: Baked): void {
    const key = `piece-${this.keys.length}`;
    this.keys.push(key);
    // Not `addCanvas`, which reads every pixel back and keeps a second copy.
    this.scene.textures.create(key, canvas)?.add("__BASE", 0, 0, 0, canvas.width, canvas.height);
    for (const place of piece.places) {
      const image = this.scene.add.image(0, 0, key);
      image.setDisplayOrigin(-left * pixelsPerMetre, -top * pixelsPerMetre);
      image.setDepth(piece.order ?? place.depth ?? piece.depth);
      this.copies.push({ image, piece, place, pixelsPerMetre });
    }
  }

  place({ lens, view, ground, seconds, still }: Frame): void {
    for (const { image, piece, place, pixelsPerMetre } of this.copies) {
      const { anchor = 0, drift, sway, startle, box } = piece;
      const depth = place.depth ?? piece.depth;
      const metre = lens.scale * (piece.size ?? depth);
      let x = place.x;
      if (anchor !== "foot") x += anchor * view.rules.LINE_LIMIT;
      if (drift) x = ((x + drift * seconds + DRIFT_HALF) % (DRIFT_HALF * 2)) - DRIFT_HALF;
      let lift = place.lift ?? 0;
      if (startle && !still) {
        const delay = hash(place.x) * 0.2;
        lift += startle * Math.sin(Math.PI * progress(ground.sincePost, delay, delay + 0.32));
      }

      // The more lawn there is in front of the fencers, the nearer and larger are the plants at its edge.
      const size =
        metre * (anchor === "foot" ? clamp((nearestDepth(lens) - 1) * 2.2, 0.8, 2.6) : (place.scale ?? 1));
      const pixelX = lens.width / 2 + x * metre - lens.x * lens.scale * depth;
      const pixelY = anchor === "foot" ? lens.height : groundY(lens, depth) - lift * metre;
      const reach = Math.max(-box[0], box[2]) * size;
      image.visible = pixelX > -reach && pixelX < lens.width + reach && pixelY + box[3] * size > 0;

      if (!image.visible) continue;
      image.setPosition(pixelX, pixelY);
      image.setScale(((place.mirrored ? -1 : 1) * size) / pixelsPerMetre, size / pixelsPerMetre);
      if (sway) image.rotation = still ? 0 : sway * windAt(place.x, seconds);
    }
  }

  clear(): void {
    for (const { image } of this.copies.splice(0)) image.destroy();
    for (const key of this.keys.splice(0)) this.scene.textures.remove(key);
  }
}
