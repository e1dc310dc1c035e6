import { clamp, lerp } from "./art/garden/maths.ts";
import { type Range, usualScale } from "./camera.ts";
import type { Engine, Sprite } from "./engine.ts";
import { type Frame, ORDER } from "./frame.ts";
import type { Scar } from "./ground.ts";
import type { Lens } from "./lens.ts";
import type { PanoramaRequest } from "./painter/jobs.ts";

/** The eye stays where it is until the line is this far from it, since moving it shifts everything distant. */
const EYE_SLACK_METRES = 2;
const DISSOLVE_SECONDS = 0.35;
/** Scars that are newer than the panorama are drawn on each frame, up to this many. */
const FRESH_SCARS = 12;
/** The most pixels in a panorama, counted in screens of its own sharpness, and outright. */
const MAX_SCREENS = 3.5;
const MAX_PIXELS = 12e6;

const eyeOf = ({ x, offAxis }: Lens): number => x - offAxis;

/** The panorama that a frame needs. `scale` is the sharpness wanted, and `shown` the one that it would follow. */
export function requestFor(
  frame: Frame,
  range: Range,
  scale: number,
  shown?: PanoramaRequest,
): PanoramaRequest {
  const { lens, ground, view } = frame;
  const line = ground.sincePost < 0 ? ground.from : ground.to;
  const usual = usualScale(lens.width, lens.height);
  const [across, tall] = [2 * range.half, range.above + range.below];
  const budget = Math.min(MAX_PIXELS, MAX_SCREENS * lens.width * lens.height * (scale / usual) ** 2);
  const fitted = Math.min(scale, Math.sqrt(budget / (across * tall)));
  const lastEye = shown ? eyeOf(shown.lens) : line;
  const pisteY = Math.ceil(range.above * fitted);
  return {
    lens: {
      width: Math.ceil(across * fitted),
      height: pisteY + Math.ceil(range.below * fitted),
      x: line,
      offAxis: Math.abs(line - lastEye) <= EYE_SLACK_METRES ? line - lastEye : 0,
      scale: fitted,
      pisteY,
      eye: lens.eye,
    },
    skyY: pisteY - (lens.pisteY / usual) * fitted,
    line,
    lineLimit: view.rules.LINE_LIMIT,
    scars: ground.scars,
  };
}

/** Those of `scars` that were torn after the panorama was requested. */
export function scarsSince(shown: PanoramaRequest, scars: readonly Scar[]): Scar[] {
  const lastTick = shown.scars.at(-1)?.tick ?? -1;
  return scars.filter(({ tick }) => tick > lastTick);
}

export function isOutdated(shown: PanoramaRequest, wanted: PanoramaRequest): boolean {
  const isReshaped = (["width", "height", "pisteY", "eye"] as const).some(
    (of) => shown.lens[of] !== wanted.lens[of],
  );
  if (isReshaped || shown.line !== wanted.line || shown.lineLimit !== wanted.lineLimit) return true;
  const last = shown.scars.at(-1);
  const isAnotherBout = last && !wanted.scars.some(({ tick, x }) => tick === last.tick && x === last.x);
  return isAnotherBout || scarsSince(shown, wanted.scars).length > FRESH_SCARS;
}

/**
 * The garden as one picture, seen from one place. The camera pans and zooms across it while the eye stays put,
 * so a frame costs one copy. When the eye does move, one panorama dissolves into the next.
 */
export class Panorama {
  readonly request: PanoramaRequest;
  private readonly engine: Engine;
  private readonly bitmap: ImageBitmap;
  private readonly sprite: Sprite;
  private leaving: Panorama | null;
  private opacity = 0;

  /** It takes over `leaving`, and destroys it in time. */
  constructor(engine: Engine, request: PanoramaRequest, bitmap: ImageBitmap, leaving: Panorama | null) {
    const { width, pisteY, scale } = request.lens;
    this.engine = engine;
    this.request = request;
    this.bitmap = bitmap;
    this.leaving = leaving;
    const baked = { image: bitmap, left: -width / 2 / scale, top: -pisteY / scale, pixelsPerMetre: scale };
    this.sprite = engine.addSprite(baked, 2);
    for (const [at, image] of this.sprite.images.entries()) image.setDepth(ORDER.sky + at / 10);
    leaving?.dropLeaving();
    if (!leaving || Math.abs(eyeOf(leaving.request.lens) - eyeOf(request.lens)) < 0.01) this.dropLeaving();
  }

  /** Also moves the eye of the frame's lens to the panorama's, so that fence, posts and line stand on its lawn. */
  place(frame: Frame, seconds: number): void {
    const { lens, step } = frame;
    const { x, width, height, pisteY, scale } = this.request.lens;
    const [filler, picture] = this.sprite.images;
    this.opacity = clamp(this.opacity + seconds / DISSOLVE_SECONDS);
    if (this.opacity === 1) this.dropLeaving();
    this.leaving?.place(frame, seconds);
    lens.offAxis =
      lens.x - lerp(eyeOf((this.leaving ?? this).request.lens), eyeOf(this.request.lens), this.opacity);
    if (!filler || !picture) return;
    this.sprite.setSmooth(!step.steady);
    this.engine.stand(picture.setScale(1 / scale).setAlpha(this.opacity), x, 0);

    // After a seek or a resize the camera may look past the edge, until the next panorama comes.
    const enlarged = Math.max(
      (2 * Math.abs(lens.x - x) + lens.width / lens.scale) / (width / scale),
      lens.pisteY / lens.scale / (pisteY / scale),
      (lens.height - lens.pisteY) / lens.scale / ((height - pisteY) / scale),
    );
    filler.visible = enlarged > 1 && !this.leaving;
    if (filler.visible) this.engine.stand(filler.setScale(enlarged / scale), x, 0);
  }

  destroy(): void {
    this.dropLeaving();
    this.sprite.destroy();
    this.bitmap.close();
  }

  private dropLeaving(): void {
    this.leaving?.destroy();
    this.leaving = null;
    this.opacity = 1;
  }
}
