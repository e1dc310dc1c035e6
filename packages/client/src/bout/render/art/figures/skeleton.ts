import type { Pose } from "./pose.ts";

/** In the frame that a figure is painted in: centimetres, x towards the foe and y negative above the lawn. */
export interface Point {
  x: number;
  y: number;
}

export type Limb = readonly [root: Point, joint: Point, end: Point];

export interface Skeleton {
  hip: Point;
  head: Point;
  swordArm: Limb;
  offArm: Limb;
  frontLeg: Limb;
  backLeg: Limb;
  tip: Point;
}

const ARM_BONE = 32.5;
const LEG_BONE = 40.5;
const ANKLE_HEIGHT = 8;
export const BLADE_LENGTH = 125;

/** The point (`x`, `y`) of a part that is pinned at `origin` and turned clockwise by `angle`. */
export function pinned(origin: Point, angle: number, x: number, y: number): Point {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: origin.x + x * cos - y * sin, y: origin.y + x * sin + y * cos };
}

export const between = (from: Point, to: Point, t: number): Point => ({
  x: from.x + (to.x - from.x) * t,
  y: from.y + (to.y - from.y) * t,
});

/** Two equal bones. An end that is out of reach stretches them, so that a hand or a foot is never misplaced. */
function limb(root: Point, end: Point, bone: number, bend: number): Limb {
  const dx = end.x - root.x;
  const dy = end.y - root.y;
  const span = Math.max(1, Math.hypot(dx, dy));
  const out = (Math.sqrt(Math.max(0, bone * bone - (span * span) / 4)) * bend) / span;
  return [root, { x: root.x + dx / 2 - dy * out, y: root.y + dy / 2 + dx * out }, end];
}

const hipOf = (pose: Pose): Point => ({ x: pose.hipX, y: -pose.hipY });

const swordShoulder = (pose: Pose): Point => pinned(hipOf(pose), pose.lean, 9, -43);

export function handOf(pose: Pose): Point {
  const shoulder = swordShoulder(pose);
  return { x: shoulder.x + pose.handX, y: shoulder.y - pose.handY };
}

export const tipOf = (pose: Pose): Point => pinned(handOf(pose), -pose.aim, pose.blade, 0);

export function skeletonOf(pose: Pose): Skeleton {
  const hip = hipOf(pose);
  const offShoulder = pinned(hip, pose.lean, -12, -43);
  const offHand = { x: offShoulder.x + pose.offX, y: offShoulder.y - pose.offY };
  const leg = (side: number, x: number, lift: number, bend: number) =>
    limb(pinned(hip, pose.lean / 2, side * 6, 0), { x, y: -lift - ANKLE_HEIGHT }, LEG_BONE, -bend);
  return {
    hip,
    head: pinned(pinned(hip, pose.lean, 1, -52), (pose.lean + pose.nod) / 2, 2, -19),
    swordArm: limb(swordShoulder(pose), handOf(pose), ARM_BONE, pose.elbow),
    offArm: limb(offShoulder, offHand, ARM_BONE - 2, pose.offElbow),
    frontLeg: leg(1, pose.frontX, pose.frontY, 1),
    backLeg: leg(-1, pose.backX, pose.backY, pose.backKnee),
    tip: tipOf(pose),
  };
}
