import type { BoutView, FencerView } from "../../../../session/session.ts";
import type { Expression } from "./face.ts";
import type { Pose } from "./pose.ts";

/** A mark drawn on or round the body, which says by its shape what the pose says. */
export type Tell = "none" | "ward" | "poised" | "aim" | "dart" | "sweat" | "stars" | "sparkle" | "cloud";

/** What a fencer is doing on this frame. */
export interface Act {
  /** Identifies the movement: a new name starts a blend from the last pose. */
  name: string;
  pose: Pose;
  face: Expression;
  /** The share of the last movement's pose that is kept when this one begins, and then fades: 0 is a snap. */
  carry: number;
  /** What is left of that after each tick, if it is to fade more slowly than usual. */
  fade?: number;
  /** Feet stay where they are unless they are left far behind. */
  planted?: boolean;
  tell?: Tell;
  /** From 0 to 1: how much of the tell is left. */
  tellLeft?: number;
  /** The blade leaves a ribbon. */
  swinging?: boolean;
  riposte?: boolean;
  /** Hit-stop: cloth and feet stand still too. */
  held?: boolean;
  /** Where to draw the fencer, if not at the view's `x`. */
  x?: number;
}

/** A character's own ways of standing on guard and of enjoying a touch. */
export interface Manner {
  guard: Pose;
  gloat: Pose;
}

/** All that an act is worked out from. */
export interface Cue extends Manner {
  view: BoutView;
  me: FencerView;
  foe: FencerView;
  gap: number;

  /** The bout's time in ticks. */
  time: number;
  /** 1, or 0 for reduced motion: scales whatever only shakes, bounces or flutters. */
  lively: number;
}
