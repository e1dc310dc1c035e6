import type { AttackName } from "@hedgerow/shared/duel";
import { blend, clamp, type Pose, progress, shortTurn } from "./pose.ts";
import { ATTACKS } from "./poses/attacks.ts";
import { BLADE_LENGTH, handOf, tipOf } from "./skeleton.ts";

/**
 * The rules measure from one fencer's `x` to the other's, and a chest stands this far in front of its `x`. A point
 * at full stretch is therefore drawn at `reach - CHEST_METRES`: on the foe's buttons exactly when the rule says so.
 */
export const CHEST_METRES = 0.2;

/** Where the chest of a foe `gap` metres away is, in a pose's centimetres. */
export const chestAt = (gap: number): number => (gap - CHEST_METRES) * 100;

/** The most that the body is thrown after a blade that must reach further than its key pose does. */
const MAX_THROW = 16;

/** An attack with its point at `tipX` and its blade raised by `rise`. The body gives way first, then the blade. */
export function strike(attack: AttackName, tipX: number, rise = 0): Pose {
  const { far, near } = ATTACKS[attack];
  const farX = tipOf(far).x;
  const pose = blend(far, near, progress(tipX, farX, tipOf(near).x));
  const thrown = clamp(tipX - farX, 0, MAX_THROW);
  pose.hipX += thrown;
  pose.frontX += thrown;
  pose.backX += thrown;
  pose.aim += rise;
  pose.blade = (tipX - handOf(pose).x) / Math.cos(pose.aim);
  return pose;
}

/** Bends a blade that has met something, as a foil does: the nearer the foe, the deeper the bow. */
export function pressHome(pose: Pose): Pose {
  pose.bow = Math.min(7 + clamp(BLADE_LENGTH - pose.blade, 0, 24) * 0.55, pose.blade * 0.16);
  return pose;
}

/** A blade that swings down past the feet goes by on the viewer's side, foreshortened, and not through the lawn. */
export function keepAboveLawn(pose: Pose): Pose {
  const [height, depth] = [-handOf(pose).y, tipOf(pose).y];
  if (depth > 0 && height > 0) pose.blade *= height / (height + depth);
  return pose;
}

/** Draws in and turns aside a blade that is not striking, so that it never seems to touch. */
export function keepClear(pose: Pose, gap: number): Pose {
  const limit = chestAt(gap) - 14;
  const over = tipOf(pose).x - limit;
  if (over <= 0) return pose;
  pose.handX -= clamp(over * 0.4, 0, Math.max(0, pose.handX - 14));
  const room = Math.max(0, limit - handOf(pose).x);
  const ahead = pose.blade * Math.cos(pose.aim);
  if (ahead <= room) return pose;
  const aim = shortTurn(pose.aim);
  // A raised point goes higher. A level or low one has the lawn beneath it, and swings towards the viewer.
  if (aim > 0.2) pose.aim += Math.acos(room / pose.blade) - aim;
  else pose.blade = Math.max(30, room / Math.cos(aim));
  return pose;
}
