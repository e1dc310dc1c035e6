import { SEATS } from "@hedgerow/shared/duel";
import type { Quality, Settings } from "../../platform/settings.ts";
import type { BoutEvent, BoutView } from "../../session/session.ts";
import { frameTimer } from "../../session/view.ts";
import { createFigure } from "./art/figures/figure.ts";
import type { GardenKey } from "./art/garden/gardens.ts";
import { clamp } from "./art/garden/maths.ts";
import { DEPTH } from "./art/garden/plot.ts";
import { drawBoundary } from "./boundary.ts";
import { Camera, usualScale } from "./camera.ts";
import { Impacts } from "./effects/impacts.ts";
import { drawLimelight } from "./effects/limelight.ts";
import { drawBirds, drawMotes, drawSmoke } from "./effects/wildlife.ts";
import { LiveLayer, startEngine } from "./engine.ts";
import { type Frame, ORDER } from "./frame.ts";
import { createFrameTimer } from "./frame-time.ts";
import { Garden } from "./garden.ts";
import type { GardenArt } from "./garden-art.ts";
import { Governor } from "./governor.ts";
import { Ground } from "./ground.ts";
import { drawBackdrop, drawMowing, drawScars, drawTurf } from "./lawn.ts";
import { standAt } from "./lens.ts";
import { drawGain, drawWhitewash } from "./line.ts";
import { startPainter } from "./painter/painter.ts";
import { scarsSince } from "./panorama.ts";
import { STEPS } from "./quality.ts";
import { type BandName, drawReachBands } from "./reach-bands.ts";
import { watchForWipes } from "./wipes.ts";

export interface RenderOptions {
  quality?: Settings["quality"];
  reducedMotion?: boolean;
  /** Marks on the ground how far each fencer's strokes reach: all of them, or those listed. */
  reachBands?: boolean | readonly BandName[];
  /** The share of the width, about the middle, that nothing covers. The fencers are kept inside it. */
  clearWidth?: number;
  /** By default, it is the garden of whoever has the rival's seat. */
  garden?: GardenKey;
}

export interface Renderer {
  /**
   * Draws one frame, at once, in the garden that has been painted so far. Each event must be passed only once.
   * Gives the quality that it was drawn at, or null while there is no garden yet.
   */
  draw(view: BoutView, events: readonly BoutEvent[], nowMs: number, options: RenderOptions): Quality | null;
  /** Resolves when the scenery that the last frame asked for is ready for the next. Null if it already is. */
  painting(): Promise<void> | null;
}

/** While a window is being resized, scenery waits until it has kept one size for this long. */
const REPAINT_AFTER_MS = 300;

/** A flat garden has at most this many pixels to a CSS pixel, whatever the fencers have. */
const FLAT_RATIO = 1.25;

const createFigures = () => ({ player: createFigure("player"), rival: createFigure("rival") });

/** Adds a canvas that fills `parent`, which must have a size of its own. `onWiped` is for the page's other canvases. */
export async function createRenderer(parent: HTMLElement, onWiped = () => {}): Promise<Renderer> {
  const painter = startPainter();
  const hasGraphicsCard = await painter.hasGraphicsCard();
  const engine = await startEngine(parent);
  const wasWiped = watchForWipes(engine.canvas);
  const governor = new Governor(hasGraphicsCard ? "full" : "low");
  const timeFrame = createFrameTimer();
  const garden = new Garden(engine, painter);
  const camera = new Camera();
  const { lens } = camera;
  const ground = new Ground();
  const impacts = new Impacts();
  const elapsedMs = frameTimer(60_000);
  let figures = createFigures();
  let options: RenderOptions = {};
  let frame: Frame | null = null;
  let resizedMs = 0;

  const layer = (
    order: number,
    paint: (ctx: CanvasRenderingContext2D, frame: Frame, art: GardenArt) => void,
  ) => new LiveLayer(engine.scene, order, (ctx) => frame && garden.art && paint(ctx, frame, garden.art));
  layer(ORDER.sky, (ctx, _, { hour, land }) => land && drawBackdrop(ctx, lens, hour, land, 0));
  layer(DEPTH.house - 0.01, (ctx, frame, art) => {
    if (art.land) drawSmoke(ctx, lens, frame.seconds, art);
    drawBirds(ctx, frame, art.hour);
  });
  layer(ORDER.lawn, (ctx, frame, art) => {
    const { hour, land } = art;
    const lie = { lens, line: ground.line, lineLimit: frame.view.rules.LINE_LIMIT, scars: ground.scars };
    if (land) drawMowing(ctx, lie, hour, land);
    // Over a panorama it must stop short of the border, which is already there.
    drawWhitewash(ctx, frame, hour, land ? DEPTH.lawn : DEPTH.border + 0.008);
    if (land) drawTurf(ctx, lie, art, land);
    if (garden.panorama) drawScars(ctx, lens, scarsSince(garden.panorama.request, ground.scars), art);
    drawGain(ctx, frame);
  });
  // In front of the hedges, which would otherwise hide the last post.
  layer(DEPTH.hedgeEnd + 0.01, drawBoundary);
  layer(ORDER.fencers - 0.02, (ctx, frame, { hour }) => drawMotes(ctx, frame, hour));
  layer(ORDER.fencers - 0.01, (ctx, frame, { hour }) => drawLimelight(ctx, frame, hour));
  layer(ORDER.fencers, (ctx, { view }, { hour }) => {
    standAt(ctx, lens, 0, 1);
    for (const seat of SEATS) figures[seat].drawShadow(ctx, hour.light);
    const playerInFront =
      view.player.action !== "" && (view.rival.action === "" || view.rival.action === "parry");
    for (const seat of playerInFront ? SEATS.toReversed() : SEATS) figures[seat].draw(ctx, hour.light);
  });
  layer(ORDER.overlay, (ctx, frame) => {
    if (options.reachBands) drawReachBands(ctx, frame, options.reachBands);
    impacts.particles.draw(ctx, lens);
  });

  /** Renders the frame and times it for the governor, or times it unrendered if the governor needs that. */
  function renderGoverned(view: BoutView, nowMs: number): void {
    const isLull = view.state !== "fence" || view.mySeat === null;
    if (governor.wantsProbe && isLull) {
      timeFrame(nowMs, ({ intervalMs }) => governor.noteUnpainted(intervalMs));
    } else {
      engine.render(lens, nowMs);
      timeFrame(nowMs, (time) => governor.note(time, isLull));
    }
  }

  return {
    painting: () => garden.painting,
    draw(view, events, nowMs, given) {
      options = given;
      const { quality: chosen = "full", reducedMotion: still = false } = options;
      const quality = chosen === "auto" ? governor.quality : chosen;
      const step = STEPS[quality];
      const { width, height, ratio } = engine.size(step);
      if (width === 0 || height === 0) return null;
      if (width !== lens.width || height !== lens.height) {
        engine.resize(width, height);
        camera.resize(width, height);
        resizedMs = nowMs;
      }
      if (wasWiped(nowMs)) {
        garden.spoil();
        // Each figure keeps bitmaps of its parts.
        figures = createFigures();
        onWiped();
      }
      const seconds = elapsedMs(nowMs) / 1000;
      // The wind takes up where it left off, however long the picture has rested.
      const windSeconds = (frame?.seconds ?? 0) + (still ? 0 : Math.min(seconds, 0.25));
      frame = { view, lens, ground, still, step, seconds: windSeconds };

      const framing = {
        reducedMotion: still,
        raised: Boolean(options.reachBands),
        clearWidth: clamp(options.clearWidth ?? 1, 0.2, 1),
        steady: step.steady,
      };
      camera.follow(view, seconds, framing);
      ground.update(view, events, seconds);
      const request = {
        key: options.garden ?? view.rival.neighbour ?? "friends",
        scale: usualScale(width, height) * (step.flat ? Math.min(1, FLAT_RATIO / ratio) : 1),
        flat: step.flat,
      };
      if (garden.art?.key !== request.key || nowMs - resizedMs >= REPAINT_AFTER_MS)
        garden.want(request, frame, camera.range(view.rules, framing));

      for (const seat of SEATS) figures[seat].update(view, still);
      impacts.update(frame, events, { player: figures.player.blade, rival: figures.rival.blade }, seconds);
      if (!garden.art) return null;
      garden.place(frame, seconds);
      // Until its garden has come, a frame does not show what a step costs.
      if (chosen === "auto" && garden.suits(request)) renderGoverned(view, nowMs);
      else engine.render(lens, nowMs);
      return quality;
    },
  };
}
