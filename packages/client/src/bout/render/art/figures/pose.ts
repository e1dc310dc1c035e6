import { lerp } from "../garden/maths.ts";

export { clamp, easeOut, lerp, progress } from "../garden/maths.ts";

/**
 * A body at one instant, in centimetres and radians. X runs from the fencer's own `x` towards the foe and Y is
 * height. Hands are measured from their shoulders.
 */
export const GUARD = {
  hipX: -2,
  hipY: 75,
  /** Positive tips the trunk, and `nod` the head, towards the foe. */
  lean: 0.06,
  nod: 0,
  handX: 45,
  handY: -15,
  /** Which way a joint bends, from -1 to 1; nearer 0 it points at the viewer. */
  elbow: 1,
  /** The blade's angle above the horizontal, its length from hand to point, and how far its middle bows. */
  aim: 0.4,
  blade: 125,
  bow: 0,
  offX: -34,
  offY: 26,
  offElbow: -1,
  /** A foot with any height follows the pose; one with none is planted, and steps when it must. */
  frontX: 33,
  frontY: 0,
  frontToe: 0,
  backX: -36,
  backY: 0,
  backToe: 0,
  backKnee: -0.55,
  hatX: 0,
  hatY: 0,
  hatTilt: 0,
};

export type Pose = typeof GUARD;

export const POSE_KEYS = Object.keys(GUARD) as (keyof Pose)[];

export const posed = (changes: Partial<Pose>, from: Pose = GUARD): Pose => ({ ...from, ...changes });

export const smooth = (t: number): number => t * t * (3 - 2 * t);

/** The same turn, taken the short way round. */
export const shortTurn = (angle: number): number => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));

export function blend(from: Pose, to: Pose, t: number): Pose {
  const pose = { ...from };
  for (const key of POSE_KEYS) pose[key] = lerp(from[key], to[key], t);
  return pose;
}
