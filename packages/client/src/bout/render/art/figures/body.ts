import type { Brush } from "./brush.ts";
import type { Character, Streamer } from "./cast/character.ts";
import { type Air, drawLimb, drawSkirt, drawStreamer } from "./cloth.ts";
import { type Expression, faceOf } from "./face.ts";
import type { Motion } from "./motion.ts";
import type { Piece } from "./piece.ts";
import { clamp, type Pose } from "./pose.ts";
import { type Limb, type Point, pinned } from "./skeleton.ts";

/** Heads are drawn a little larger than life, so that a face reads on a phone. */
const HEAD_SCALE = 1.12;
const BLINK = { every: 200, lasts: 7 };

const faces = new WeakMap<Character, Partial<Record<Expression, Piece[]>>>();

export function drawStreamers(
  brush: Brush,
  who: Character,
  on: Streamer["on"],
  origin: Point,
  angle: number,
  air: Air,
): void {
  for (const streamer of who.streamers)
    if (streamer.on === on) drawStreamer(brush, streamer, origin, angle, air);
}

export function drawHead(
  brush: Brush,
  who: Character,
  face: Expression,
  pose: Pose,
  head: Point,
  air: Air,
): void {
  const known = faces.get(who) ?? {};
  known[face] ??= faceOf(who.features, face);
  faces.set(who, known);
  brush.pin(known[face], head, pose.nod, HEAD_SCALE);

  const lag = air.sway.links[0] ?? { x: 0, y: 0 };
  const lift = (pose.hatY + Math.max(0, -lag.y) * 2.5) * who.hatLoose;
  const hat = pinned(head, pose.nod, pose.hatX * who.hatLoose, -lift);
  const tilt = pose.nod + (pose.hatTilt + lag.x * 0.045) * who.hatLoose;
  drawStreamers(brush, who, "hat", hat, tilt, air);
  brush.pin(who.hat, hat, tilt, HEAD_SCALE);
}

function drawLeg(brush: Brush, who: Character, leg: Limb, toe: number, turn: number): void {
  drawLimb(brush, leg, who.leg);
  // A tilted foot rocks on its heel or its toe, and not through the lawn.
  const sunk = Math.max(0, leg[2].y + 8 + (toe < 0 ? Math.sin(-toe) * 12 : Math.sin(toe) * 2));
  brush.pin(who.shoe, { x: leg[2].x, y: leg[2].y - sunk }, -toe * Math.sign(turn), turn * 1.1, 1.1);
}

export function drawBody(brush: Brush, who: Character, motion: Motion): void {
  const { pose, skeleton, act, time } = motion;
  const [, elbow, hand] = skeleton.offArm;
  drawStreamers(brush, who, "trunk", skeleton.hip, pose.lean, motion);
  drawStreamers(brush, who, "head", skeleton.head, pose.nod, motion);
  drawLimb(brush, skeleton.offArm, who.arm);
  brush.pin(who.prop, hand, (motion.sway.links[0]?.x ?? 0) * 0.16 - 0.08);
  brush.pin(who.fist, hand, Math.atan2(hand.y - elbow.y, hand.x - elbow.x));

  // The back foot is turned out while its knee is.
  const turn = pose.backKnee < 0 ? -0.72 : clamp(0.7 + pose.backKnee);
  drawLeg(brush, who, skeleton.backLeg, pose.backToe, turn);
  drawLeg(brush, who, skeleton.frontLeg, pose.frontToe, 1);
  if (who.skirt) drawSkirt(brush, who.skirt, motion);
  brush.pin(who.trunk, skeleton.hip, pose.lean);
  drawLimb(brush, skeleton.swordArm, who.arm);
  const blinking = act.face === "calm" && (time + who.brim * 9) % BLINK.every < BLINK.lasts;
  drawHead(brush, who, blinking ? "blink" : act.face, pose, skeleton.head, motion);
}
