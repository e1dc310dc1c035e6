import * as Phaser from "phaser";

/** A 4K screen's. A larger picture is drawn at this size and enlarged by the browser. */
const MAX_PIXELS = 3840 * 2160;

/**
 * Starts Phaser with no loop, input or sound of its own: it draws when it is told to.
 * `onWiped` is called when the browser has taken back every canvas's pixels, as a phone may while the page is hidden.
 */
export async function startEngine(parent: HTMLElement, onWiped: () => void) {
  const canvas = document.createElement("canvas");
  canvas.setAttribute("aria-hidden", "true");
  canvas.addEventListener("contextrestored", onWiped);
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

  return {
    scene,
    /** The device pixels that the parent has for the picture. */
    size() {
      const ratio = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (clientWidth * clientHeight)));
      return { width: Math.round(clientWidth * ratio), height: Math.round(clientHeight * ratio) };
    },
    resize: (width: number, height: number) => game.scale.resize(width, height),
    render: (nowMs: number, elapsedMs: number) => game.step(nowMs, elapsedMs),
  };
}

/** A place in the display list for something that is drawn afresh on each frame. */
export class LiveLayer extends Phaser.GameObjects.Extern {
  private readonly paint: (ctx: CanvasRenderingContext2D) => void;

  constructor(scene: Phaser.Scene, order: number, paint: (ctx: CanvasRenderingContext2D) => void) {
    super(scene);
    this.paint = paint;
    scene.add.existing(this.setDepth(order));
  }

  renderCanvas({ currentContext }: Phaser.Renderer.Canvas.CanvasRenderer): void {
    currentContext.save();
    this.paint(currentContext);
    currentContext.restore();
  }
}
