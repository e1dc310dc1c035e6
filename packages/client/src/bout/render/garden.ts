import { pause } from "../../net/deadline.ts";
import type { Range } from "./camera.ts";
import type { Engine } from "./engine.ts";
import type { Frame } from "./frame.ts";
import { type GardenArt, release } from "./garden-art.ts";
import type { GardenRequest } from "./painter/jobs.ts";
import type { Painter } from "./painter/painter.ts";
import { isOutdated, Panorama, requestFor } from "./panorama.ts";
import { Scenery } from "./scenery.ts";

/** A garden is painted again when the screen has changed by this ratio. */
const REPAINT_RATIO = 1.2;
const RETRY_MS = 3000;

/** The garden on the stage. What is there stays until the painter has finished whatever should replace it. */
export class Garden {
  art: GardenArt | null = null;
  /** Only a flat garden has one. */
  panorama: Panorama | null = null;
  /** Resolves when the painter has done what it is doing. Null when it is idle. */
  painting: Promise<void> | null = null;

  private readonly engine: Engine;
  private readonly painter: Painter;
  private scenery: Scenery | null = null;
  /** The art on the stage is not to be trusted, nor is the painter's copy of it. */
  private isSpoilt = false;

  constructor(engine: Engine, painter: Painter) {
    this.engine = engine;
    this.painter = painter;
  }

  spoil(): void {
    this.isSpoilt = true;
  }

  /** Whether the art on the stage is what `request` would give. */
  suits({ key, scale, flat }: GardenRequest): boolean {
    const { art } = this;
    if (!art || this.isSpoilt || art.key !== key || flat !== (art.land === null)) return false;
    return Math.max(scale / art.scale, art.scale / scale) < REPAINT_RATIO;
  }

  /** Sets the painter to work, if it is idle and the frame needs anything that is not on the stage. */
  want(request: GardenRequest, frame: Frame, range: Range): void {
    if (this.painting) return;
    const shown = this.panorama?.request;
    const wanted = request.flat ? requestFor(frame, range, request.scale, shown) : null;
    const kept = this.suits(request) ? this.art : null;
    if (kept && !(shown && wanted && isOutdated(shown, wanted))) return;
    this.isSpoilt = false;
    // Both are posted now, so that the painter does not wait on a busy page between them.
    this.painting = Promise.all([
      kept ?? this.painter.garden(request),
      wanted && this.painter.panorama(wanted),
    ])
      .then(([art, bitmap]) => {
        if (art !== kept) this.replace(art);
        if (wanted && bitmap) this.panorama = new Panorama(this.engine, wanted, bitmap, this.panorama);
      })
      .catch((error) => {
        reportError(error);
        this.spoil();
        return pause(RETRY_MS);
      })
      .finally(() => {
        this.painting = null;
      });
  }

  place(frame: Frame, seconds: number): void {
    frame.lens.offAxis = 0;
    this.panorama?.place(frame, seconds);
    this.scenery?.place(frame);
  }

  private replace(art: GardenArt): void {
    this.panorama?.destroy();
    this.panorama = null;
    this.scenery?.destroy();
    if (this.art) release(this.art);
    this.art = art;
    this.scenery = new Scenery(this.engine, art);
  }
}
