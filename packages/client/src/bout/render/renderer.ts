import { SEATS } from "@hedgerow/shared/duel";
import type { BoutEvent, BoutView } from "../../session/session.ts";
import { frameTimer } from "../../session/view.ts";
import { createFigure } from "./art/figures/figure.ts";
import type { GardenKey } from "./art/garden/gardens.ts";
import { clamp } from "./art/garden/maths.ts";
import { DEPTH } from "./art/garden/plot.ts";
import { Camera, usualScale } from "./camera.ts";
import { Impacts } from "./effects/impacts.ts";
import { drawLimelight } from "./effects/limelight.ts";
import { drawMotes, drawSkyLife } from "./effects/wildlife.ts";
import { LiveLayer, startEngine } from "./engine.ts";
import { type Frame, ORDER } from "./frame.ts";
import { Ground } from "./ground.ts";
import { standAt } from "./lens.ts";
import { PaintedGarden } from "./painted-garden.ts";
import { type BandName, drawReachBands } from "./reach-bands.ts";
import { Scenery } from "./scenery.ts";

export interface RenderOptions {
  reducedMotion?: boolean;
  /** Marks on the ground how far each fencer's strokes reach: all of them, or those listed. */
  reachBands?: boolean | readonly BandName[];
  /** The share of the width, about the middle, that nothing covers. The fencers are kept inside it. */
  clearWidth?: number;
  /** By default, it is the garden of whoever has the rival's seat. */
  garden?: GardenKey;
}

export interface Renderer {
  /** Draws one frame, at once. Each event must be passed only once. */
  draw(view: BoutView, events: readonly BoutEvent[], nowMs: number, options: RenderOptions): void;
}

/** Scenery is painted again when the screen has changed by this ratio, and has then kept its size for a while. */
const REPAINT_RATIO = 1.2;
const REPAINT_AFTER_MS = 300;

/** Adds a canvas that fills `parent`, which must have a size of its own. */
export async function createRenderer(parent: HTMLElement): Promise<Renderer> {
  let painted: PaintedGarden | null = null;
  const discardGarden = () => {
    painted?.destroy();
    painted = null;
  };
  const engine = await startEngine(parent, discardGarden);
  let options: RenderOptions = {};
  const camera = new Camera();
  const { lens } = camera;
  const ground = new Ground();
  const impacts = new Impacts();
  const scenery = new Scenery(engine.scene);
  const figures = { player: createFigure("player"), rival: createFigure("rival") };
  let frame: Frame | null = null;
  const elapsedMs = frameTimer(60_000);
  let resizedMs = 0;

  const layer = (
    order: number,
    paint: (ctx: CanvasRenderingContext2D, frame: Frame, painted: PaintedGarden) => void,
  ) => new LiveLayer(engine.scene, order, (ctx) => frame && painted && paint(ctx, frame, painted));
  layer(ORDER.sky, (ctx, frame, painted) => painted.drawBackdrop(ctx, frame));
  layer(DEPTH.house - 0.01, (ctx, frame, { garden }) => drawSkyLife(ctx, frame, garden));
  layer(ORDER.lawn, (ctx, frame, { lawn }) => lawn.draw(ctx, frame));

  // In front of the hedges, which would otherwise hide the last post.
  layer(DEPTH.hedgeEnd + 0.01, (ctx, frame, { boundary }) => boundary.draw(ctx, frame));
  layer(ORDER.fencers - 0.02, (ctx, frame, { garden }) => drawMotes(ctx, frame, garden.hour));
  layer(ORDER.fencers - 0.01, (ctx, frame, { garden }) => drawLimelight(ctx, frame, garden.hour));
  layer(ORDER.fencers, (ctx, { view }, { garden }) => {
    standAt(ctx, lens, 0, 1);
    for (const seat of SEATS) figures[seat].drawShadow(ctx, garden.hour.light);
    const playerInFront =
      view.player.action !== "" && (view.rival.action === "" || view.rival.action === "parry");
    for (const seat of playerInFront ? SEATS.toReversed() : SEATS) figures[seat].draw(ctx, garden.hour.light);
  });
  layer(ORDER.overlay, (ctx, frame) => {
    if (options.reachBands) drawReachBands(ctx, frame, options.reachBands);
    impacts.particles.draw(ctx, lens);
  });

  function gardenFor(view: BoutView, nowMs: number): PaintedGarden {
    const key = options.garden ?? view.rival.neighbour ?? "friends";
    const scale = usualScale(lens.width, lens.height);
    if (painted?.key === key) {
      const misfit = Math.max(scale / painted.scale, painted.scale / scale);
      if (misfit < REPAINT_RATIO || nowMs - resizedMs < REPAINT_AFTER_MS) return painted;
    }
    discardGarden();
    return new PaintedGarden(key, scale, scenery);
  }

  return {
    draw(view, events, nowMs, given) {
      options = given;
      const { width, height } = engine.size();
      if (width === 0 || height === 0) return;
      if (width !== lens.width || height !== lens.height) {
        engine.resize(width, height);
        camera.resize(width, height);
        resizedMs = nowMs;
      }
      const seconds = elapsedMs(nowMs) / 1000;
      const still = options.reducedMotion ?? false;
      painted = gardenFor(view, nowMs);
      frame = { view, lens, ground, still, seconds: (frame?.seconds ?? 0) + (still ? 0 : seconds) };

      const clearWidth = clamp(options.clearWidth ?? 1, 0.2, 1);
      camera.follow(view, seconds, {
        reducedMotion: still,
        raised: Boolean(options.reachBands),
        clearWidth,
      });
      ground.update(view, events, seconds);
      for (const seat of SEATS) figures[seat].update(view, still);
      impacts.update(frame, events, { player: figures.player.blade, rival: figures.rival.blade }, seconds);
      scenery.place(frame);
      engine.render(nowMs, seconds * 1000);
    },
  };
}
