import { type Rules, resetX, SIDE, TICK_RATE } from "@hedgerow/shared/duel";
import { LAST_TOUCH_SECONDS } from "../../session/ceremony-timing.ts";
import type { BoutView } from "../../session/session.ts";
import { onLastPost } from "../../session/view.ts";
import { clamp, lerp } from "./art/garden/maths.ts";
import type { Lens } from "./lens.ts";

export const isLastTouch = (view: BoutView): boolean =>
  view.result?.reason === "hedge" && view.stateTicks / TICK_RATE < LAST_TOUCH_SECONDS;

/** Lawn kept in view behind each fencer, whatever else the camera is doing. */
const BODY_METRES = 0.7;

/** How far the last touch throws the loser. */
const FALL_METRES = 1;

const AT_ONCE = Number.POSITIVE_INFINITY;

interface Shot {
  x: number;
  /** Metres across the picture, on the piste. */
  span: number;
}

/** 0 for a picture that is wider than 5:4, rising to 1 for an upright phone. */
const uprightness = (aspect: number): number => clamp((1.25 - aspect) / 0.65, 0, 1);

/** The pixels to a metre at which most fencing is seen, and so at which scenery is worth painting. */
export function usualScale(width: number, height: number): number {
  return Math.min(height / 6.2, width / 5.6);
}

export interface Framing {
  reducedMotion?: boolean;
  /** The fencers stand higher in the picture, above the reach bands. */
  raised?: boolean;
  /** The share of the width, about the middle, that nothing covers. */
  clearWidth?: number;
  /** It keeps the usual scale, and draws back only as far as it must to hold the fencers. */
  steady?: boolean;
}

/** Metres on the piste that the picture can come to cover: either side of the line, and from the fencers' feet. */
export interface Range {
  half: number;
  above: number;
  below: number;
}

/** The first salute is the widest shot, with this many metres from top to bottom. */
const TALLEST = 8.2;

/** Room for a shake, and for a fencer who is thrown past the leash. */
const SPARE_METRES = 0.3;

/** Finds a shot that holds all of `marks` in the clear, and at least `tall` metres from top to bottom. */
type Viewfinder = (marks: number[], tall: number) => Shot;

function viewfinder({ width, height }: Lens, { clearWidth = 1, steady }: Framing): Viewfinder {
  const aspect = width / height;
  const margin = lerp(1.5, 0.95, uprightness(aspect * clearWidth));
  return (marks, tall) => {
    const left = Math.min(...marks);
    const right = Math.max(...marks);
    const least = steady
      ? width / usualScale(width, height)
      : Math.max((tall * 0.85) / clearWidth, tall * aspect);
    return { x: (left + right) / 2, span: Math.max((right - left + 2 * margin) / clearWidth, least) };
  };
}

function shotOf(view: BoutView, holding: Viewfinder, clearWidth: number): Shot {
  const { player, rival, line, rules } = view;
  const fencers = [player.x, rival.x];
  switch (view.state) {
    case "fence":
      return holding(fencers, (onLastPost(view) ? 4.7 : 5.1) + 0.28 * (rival.x - player.x));
    case "touch": {
      const salute = [resetX(line, SIDE.player, rules), resetX(line, SIDE.rival, rules)];
      return holding([...fencers, ...salute], 6.6);
    }
    case "salute": {
      // Lean towards the hedge that is in danger, as far as the picture has room.
      const shot = holding(fencers, view.exchanges.length === 0 ? TALLEST : 7.3);
      const room = Math.max(0, (shot.span * clearWidth - (rival.x - player.x)) / 2 - 2.4);
      return { x: shot.x + clamp(line * 0.4, -room, room), span: shot.span };
    }
    case "over": {
      const fallen = view.winner === "player" ? rival.x + FALL_METRES : player.x - FALL_METRES;
      if (isLastTouch(view)) return holding([...fencers, fallen], 4.3);
      return holding([...fencers, fallen, line], 5.6);
    }
  }
}

/** Follows the measure, and never lets a fencer out of the picture. */
export class Camera {
  readonly lens: Lens = { width: 1, height: 1, x: 0, offAxis: 0, scale: 1, pisteY: 0, eye: 3 };
  private readonly shot: Shot = { x: 0, span: 12 };
  /** Trails the wanted shot, and is trailed in turn, so that moves start as softly as they end. */
  private readonly lead: Shot = { x: 0, span: 12 };
  private cut: number | null = null;
  private clearWidth = 1;

  resize(width: number, height: number): void {
    this.lens.width = width;
    this.lens.height = height;
    this.cut = null;
  }

  follow(view: BoutView, seconds: number, framing: Framing = {}): void {
    const { reducedMotion, raised, clearWidth = 1 } = framing;
    const { lens, shot } = this;
    const holding = viewfinder(lens, framing);
    const isCut = this.cut !== view.cut;
    if (!reducedMotion) {
      this.glide(shotOf(view, holding, clearWidth), isCut ? AT_ONCE : seconds);
    } else if (isCut || view.state === "salute" || clearWidth !== this.clearWidth) {
      // One fixed shot of all the ground that the leash allows, until the next salute.
      const { line, rules, winner, player, rival } = view;
      const marks = winner ? [player.x - 1, rival.x + 1] : [line - rules.LEASH, line + rules.LEASH];
      this.glide(holding(marks, 6.8), AT_ONCE);
    }
    this.cut = view.cut;
    this.clearWidth = clearWidth;

    const furthest = Math.max(Math.abs(view.player.x - shot.x), Math.abs(view.rival.x - shot.x));
    shot.span = Math.max(shot.span, 2 * (furthest + BODY_METRES));

    const upright = uprightness(lens.width / lens.height);
    lens.x = shot.x;
    lens.scale = lens.width / shot.span;
    lens.pisteY = lens.height * lerp(raised ? 0.74 : 0.82, 0.64, upright);
    lens.eye = lerp(2.9, 3.9, upright);
  }

  /** Call after `follow`. It is the same whether or not the camera is steady. */
  range({ LEASH, POST_STEP }: Rules, framing: Framing): Range {
    const { lens } = this;
    const holding = viewfinder(lens, { ...framing, steady: false });
    // A touch can leave a fencer further from the line than the leash.
    const widest = holding([-LEASH, LEASH + POST_STEP], TALLEST).span;
    const metresToAPixel = widest / lens.width;
    return {
      half: Math.max(widest / 2 + 2 * POST_STEP, LEASH + holding([0], 6.6).span / 2) + SPARE_METRES,
      above: lens.pisteY * metresToAPixel + SPARE_METRES,
      below: (lens.height - lens.pisteY) * metresToAPixel + SPARE_METRES,
    };
  }

  private glide(wanted: Shot, seconds: number): void {
    const { shot, lead } = this;
    const pan = 1 - Math.exp(-seconds * 7);
    const zoom = 1 - Math.exp(-seconds * 5);
    lead.x = lerp(lead.x, wanted.x, pan);
    shot.x = lerp(shot.x, lead.x, pan);
    lead.span = lerp(lead.span, wanted.span, zoom);
    shot.span = lerp(shot.span, lead.span, zoom);
  }
}
