import { css, fillPath } from "../palette.ts";
import type { Character } from "./cast/character.ts";
import type { Light } from "./light.ts";
import type { Motion } from "./motion.ts";
import { lerp } from "./pose.ts";
import type { Point } from "./skeleton.ts";

/** The whole shadow is one path wound one way, so that it is no darker where its parts overlap. */
export function drawCastShadow(
  ctx: CanvasRenderingContext2D,
  light: Light,
  who: Character,
  motion: Motion,
  facing: number,
): void {
  const { hip, head, tip, swordArm, offArm, frontLeg, backLeg } = motion.skeleton;
  const disc = ({ x, y }: Point, rx: number, ry = rx) => {
    ctx.moveTo(x + rx, y);
    ctx.ellipse(x, y, rx, ry, 0, 0, Math.PI * 2);
  };
  const bar = (from: Point, to: Point, width: number) => {
    const scale = width / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
    const [nx, ny] = [(to.y - from.y) * scale, (from.x - to.x) * scale];
    ctx.moveTo(from.x + nx, from.y + ny);
    ctx.lineTo(to.x + nx, to.y + ny);
    ctx.lineTo(to.x - nx, to.y - ny);
    ctx.lineTo(from.x - nx, from.y - ny);
  };

  ctx.beginPath();
  for (const [, , foot] of [frontLeg, backLeg])
    if (foot.y > -30) disc({ x: foot.x + 3, y: 1 }, 17 + foot.y * 0.4, 3.6);
  fillPath(ctx, css(light.shade, 0.38));

  ctx.transform(
    1,
    0,
    light.sunX * facing * lerp(1.3, 0.25, light.sunHeight),
    -lerp(0.26, 0.15, light.sunHeight),
    0,
    -1,
  );
  ctx.beginPath();
  for (const [[root, joint, end], width] of [
    [frontLeg, 10],
    [backLeg, 10],
    [swordArm, 7],
    [offArm, 7],
  ] as const) {
    bar(root, joint, width);
    disc(joint, width);
    bar(joint, end, width * 0.8);
  }
  bar(hip, head, 20);
  disc(hip, who.skirt ? 32 : 21);
  disc(head, 23);
  disc({ x: head.x, y: head.y - 22 - motion.pose.hatY * who.hatLoose }, who.brim, 13);
  bar(swordArm[2], tip, 3);
  ctx.fill();
}
