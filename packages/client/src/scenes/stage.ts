import type { NeighbourKey } from "@hedgerow/shared/ai";
import { createFigure, DAYLIGHT } from "../art/figures/figure.ts";
import { css, PALETTE } from "../art/palette.ts";
import type { BoutEvent, BoutView } from "../session/session.ts";
import { Camera } from "./camera.ts";
import { LiveLayer, startEngine } from "./engine.ts";
import { groundY, standAt } from "./lens.ts";

export type GardenKey = NeighbourKey | "friends";

export interface StageOptions {
  reducedMotion?: boolean;
  /** Marks on the ground how far each fencer's strokes reach. */
  reachBands?: boolean;
  /** Null, as at first, shows the garden of whoever has the rival's seat. */
  garden?: GardenKey | null;
}

export interface Stage {
  /** Draws one frame, at once. Each event must be passed only once. */
  draw(view: BoutView, events: readonly BoutEvent[], nowMs: number): void;
  /** Changes the options that are given, and keeps the rest. */
  set(options: StageOptions): void;
  destroy(): void;
}

/** Adds a canvas that fills `parent`, which must have a size of its own. */
export async function createStage(parent: HTMLElement): Promise<Stage> {
  const engine = await startEngine(parent);
  const camera = new Camera();
  const { lens } = camera;
  const figures = [createFigure("player"), createFigure("rival")];
  let reducedMotion = false;
  let lastMs = 0;
  new LiveLayer(engine.scene, 0, (ctx) => {
    ctx.fillStyle = css(PALETTE.sky);
    ctx.fillRect(0, 0, lens.width, lens.height);
    ctx.fillStyle = css(PALETTE.lawn);
    ctx.fillRect(0, groundY(lens, 0.45), lens.width, lens.height);
    standAt(ctx, lens, 0, 1);
    for (const figure of figures) figure.drawShadow(ctx, DAYLIGHT);
    for (const figure of figures) figure.draw(ctx, DAYLIGHT);
  });
  const fit = () => {
    const width = Math.max(1, Math.round(parent.clientWidth * devicePixelRatio));
    const height = Math.max(1, Math.round(parent.clientHeight * devicePixelRatio));
    engine.resize(width, height);
    camera.resize(width, height);
  };
  const observer = new ResizeObserver(fit);
  observer.observe(parent);
  fit();
  return {
    draw(view, events, nowMs) {
      camera.follow(view, Math.max(0, nowMs - lastMs) / 1000, reducedMotion);
      for (const figure of figures) figure.update(view, events, nowMs, { reducedMotion });
      engine.render(nowMs, nowMs - lastMs);
      lastMs = nowMs;
    },
    set(options) {
      reducedMotion = options.reducedMotion ?? reducedMotion;
    },
    destroy() {
      observer.disconnect();
      engine.destroy();
    },
  };
}
