import { drawHead, drawStreamers } from "./body.ts";
import { Brush } from "./brush.ts";
import { characterOf, type Who } from "./cast/index.ts";
import { drawLimb } from "./cloth.ts";
import type { Expression } from "./face.ts";
import { DAYLIGHT } from "./light.ts";
import { posed } from "./pose.ts";
import { skeletonOf } from "./skeleton.ts";
import { Sway } from "./sway.ts";

const SITTINGS: Record<Who, { face: Expression; nod: number; frame: number }> = {
  player: { face: "calm", nod: -0.06, frame: 104 },
  rival: { face: "sly", nod: -0.08, frame: 100 },
  dimmock: { face: "proud", nod: 0.1, frame: 112 },
  pettifer: { face: "cross", nod: 0.04, frame: 112 },
  loveday: { face: "joy", nod: -0.08, frame: 118 },
  marchbank: { face: "keen", nod: -0.04, frame: 116 },
  wickham: { face: "sly", nod: 0.05, frame: 100 },
  ashcombe: { face: "calm", nod: -0.14, frame: 128 },
  thorne: { face: "calm", nod: 0.06, frame: 104 },
};

/**
 * Paints a head and shoulders on a clear ground, filling the canvas at whatever size it has. The left-hand
 * householder looks right, and everybody else looks left, at her.
 */
export function drawPortrait(
  canvas: HTMLCanvasElement,
  who: Who,
  face: Expression = SITTINGS[who].face,
): void {
  const ctx = canvas.getContext("2d");
  if (!ctx) return;
  const { nod, frame } = SITTINGS[who];
  const facing = who === "player" ? 1 : -1;
  const character = characterOf(who, who === "player" ? who : "rival");
  const pose = posed({
    lean: 0,
    nod,
    handX: 40,
    handY: -50,
    elbow: -0.6,
    offX: -26,
    offY: -50,
    offElbow: 0.8,
  });
  const skeleton = skeletonOf(pose);
  const air = { sway: new Sway(), time: 0, lively: 0 };
  const scale = Math.min(canvas.width, canvas.height) / frame;

  ctx.clearRect(0, 0, canvas.width, canvas.height);
  ctx.setTransform(scale * facing, 0, 0, scale, canvas.width / 2, canvas.height);
  ctx.translate(-skeleton.hip.x, -skeleton.hip.y + 24);
  const brush = new Brush(ctx, DAYLIGHT, 1);
  brush.begin();
  drawStreamers(brush, character, "head", skeleton.head, nod, air);
  drawLimb(brush, skeleton.offArm, character.arm);
  drawLimb(brush, skeleton.swordArm, character.arm);
  brush.pin(character.trunk, skeleton.hip, 0);
  drawHead(brush, character, face, pose, skeleton.head, air);
  ctx.resetTransform();
}
