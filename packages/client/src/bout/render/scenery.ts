import type { Engine, Sprite } from "./engine.ts";
import { type Frame, orderOf } from "./frame.ts";
import type { GardenArt } from "./garden-art.ts";
import { CALM, placementOf } from "./placement.ts";

/** A picture that is enlarged by more than this shows its pixels unless it is filtered. */
const BLOCKY = 2;

/** A garden's pieces as Phaser images. Each scrolls with the camera by its depth, which gives the parallax. */
export class Scenery {
  private readonly engine: Engine;
  private readonly art: GardenArt;
  private readonly sprites: Sprite[];

  constructor(engine: Engine, art: GardenArt) {
    this.engine = engine;
    this.art = art;
    this.sprites = art.pieces.map((piece) => {
      const sprite = engine.addSprite(piece.baked, piece.places.length);
      piece.places.forEach((place, at) => {
        sprite.images[at]?.setDepth(orderOf(piece, place)).setScrollFactor(place.depth ?? piece.depth, 1);
      });
      return sprite;
    });
  }

  place({ lens, view, ground, seconds, still, step }: Frame): void {
    const stir = step.flat ? CALM : { seconds, still, sincePost: ground.sincePost };
    const half = lens.width / 2 / lens.scale;
    this.art.pieces.forEach((piece, index) => {
      const sprite = this.sprites[index];
      const { box, baked } = piece;
      piece.places.forEach((place, at) => {
        const image = sprite?.images[at];
        if (!sprite || !image) return;
        const { x, y, size, rotation } = placementOf(piece, place, lens, view.rules.LINE_LIMIT, stir);
        // Phaser's canvas renderer culls nothing itself.
        const reach = Math.max(-box[0], box[2]) * size;
        const isAbove = y + box[3] * size < -lens.pisteY / lens.scale;
        image.visible = Math.abs(x - lens.x * image.scrollFactorX) < half + reach && !isAbove;
        if (!image.visible) return;
        const scale = size / baked.pixelsPerMetre;
        sprite.setSmooth(!step.steady || scale * lens.scale > BLOCKY);
        this.engine.stand(image, x, y);
        image.setScale(place.mirrored ? -scale : scale, scale).setRotation(rotation);
      });
    });
  }

  destroy(): void {
    for (const sprite of this.sprites) sprite.destroy();
  }
}
