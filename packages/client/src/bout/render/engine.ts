import * as Phaser from "phaser";
import type { Baked } from "./art/garden/piece.ts";
import type { Lens } from "./lens.ts";
import type { Step } from "./quality.ts";

/** One texture, and the images that show it. */
export interface Sprite {
  images: Phaser.GameObjects.Image[];
  setSmooth(smooth: boolean): void;
  destroy(): void;
}

export type Engine = Awaited<ReturnType<typeof startEngine>>;

/** Starts Phaser with no loop, input or sound of its own: it draws when it is told to. Its world is in metres. */
export async function startEngine(parent: HTMLElement) {
  const canvas = document.createElement("canvas");
  canvas.setAttribute("aria-hidden", "true");
  Object.assign(canvas.style, { display: "block", width: "100%", height: "100%" });

  const scene = new Phaser.Scene({ key: "garden", plugins: [] });
  const game = await new Promise<Phaser.Game>((resolve) => {
    new Phaser.Game({
      type: Phaser.CANVAS,
      canvas,
      // With no parent, Phaser neither places the canvas nor measures the page on each step.
      parent: null,
      width: 2,
      height: 2,
      scene,
      input: false,
      audio: { noAudio: true },
      autoFocus: false,
      banner: false,
      render: { clearBeforeRender: false },
      callbacks: { postBoot: resolve },
    });
  });
  game.loop.stop();
  parent.append(canvas);

  // Measured only when it changes: asking on each frame would force a layout.
  let { clientWidth, clientHeight } = parent;
  new ResizeObserver(() => {
    ({ clientWidth, clientHeight } = parent);
  }).observe(parent);

  const camera = scene.cameras.main.setOrigin(0.5, 0);
  let textures = 0;

  return {
    scene,
    canvas,
    /** The pixels that the picture has at a step of quality, and how many of them go to a CSS pixel. */
    size({ maxRatio, maxPixels }: Step) {
      const ratio = Math.min(devicePixelRatio, maxRatio, Math.sqrt(maxPixels / (clientWidth * clientHeight)));
      return { width: Math.round(clientWidth * ratio), height: Math.round(clientHeight * ratio), ratio };
    },
    resize: (width: number, height: number) => game.scale.resize(width, height),

    addSprite({ image, left, top, pixelsPerMetre }: Baked, copies: number): Sprite {
      const key = `baked-${textures++}`;
      // Phaser draws any image source, though its types name only elements.
      const texture = scene.textures.create(key, image as unknown as HTMLImageElement);
      texture?.add("__BASE", 0, 0, 0, image.width, image.height);
      const images = Array.from({ length: copies }, () =>
        scene.add.image(0, 0, key).setDisplayOrigin(-left * pixelsPerMetre, -top * pixelsPerMetre),
      );
      return {
        images,
        setSmooth: (smooth) =>
          void texture?.setFilter(Phaser.Textures.FilterMode[smooth ? "LINEAR" : "NEAREST"]),
        destroy() {
          for (const one of images) one.destroy();
          scene.textures.remove(key);
        },
      };
    },

    /** Phaser measures the world from its camera's left edge, and the garden from the middle. */
    stand: (image: Phaser.GameObjects.Image, x: number, y: number) =>
      image.setPosition(camera.width / 2 + x, y),

    render(lens: Lens, nowMs: number): void {
      camera.setZoom(lens.scale).setScroll(lens.x, -lens.pisteY / lens.scale);
      game.step(nowMs, 0);
    },
  };
}

/** A place in the display list for something that is drawn afresh on each frame, in pixels. */
export class LiveLayer extends Phaser.GameObjects.Extern {
  private readonly paint: (ctx: CanvasRenderingContext2D) => void;

  constructor(scene: Phaser.Scene, order: number, paint: (ctx: CanvasRenderingContext2D) => void) {
    super(scene);
    this.paint = paint;
    scene.add.existing(this.setDepth(order));
  }

  renderCanvas({ currentContext }: Phaser.Renderer.Canvas.CanvasRenderer): void {
    currentContext.save();
    currentContext.resetTransform();
    this.paint(currentContext);
    currentContext.restore();
  }
}
