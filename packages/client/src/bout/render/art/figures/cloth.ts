import { fillPath, strokePath } from "../palette.ts";
import { type Brush, curveThrough } from "./brush.ts";
import type { Garment, Skirt, Streamer } from "./cast/character.ts";
import type { Motion } from "./motion.ts";
import { INK } from "./piece.ts";
import { clamp, lerp } from "./pose.ts";
import { between, type Limb, type Point, pinned } from "./skeleton.ts";

/** Traces a garment, narrowed to `share` of its width against the sunny side, and then grown all round by `ink`. */
function traceGarment(
  brush: Brush,
  [root, joint, end]: Limb,
  { cut }: Garment,
  share: number,
  ink = 0,
): void {
  const { ctx } = brush;
  const place = (at: number) => (at <= 1 ? between(root, joint, at) : between(joint, end, at - 1));
  ctx.beginPath();
  cut.forEach(([at, width], index) => {
    const here = place(at);
    if (at === 0 || at === 1) {
      const spare = width * (1 - share);
      const [x, y] = [here.x + brush.sun * spare * 0.7, here.y - spare * 0.7];
      ctx.moveTo(x + width * share + ink, y);
      ctx.arc(x, y, width * share + ink, 0, Math.PI * 2);
    }
    const next = cut[index + 1];
    if (!next) return;
    const there = place(next[0]);
    const length = Math.hypot(there.x - here.x, there.y - here.y) || 1;
    const [nx, ny] = [(there.y - here.y) / length, (here.x - there.x) / length];
    const sunward = clamp((nx * brush.sun - ny) * 1.2, -1, 1) * (1 - share);
    const corner = ({ x, y }: Point, half: number, side: number, onward: number) => {
      const out = half * (sunward + side * share) + side * ink;
      return [x + nx * out - ny * onward * ink, y + ny * out + nx * onward * ink] as const;
    };
    ctx.moveTo(...corner(here, width, 1, -0.8));
    ctx.lineTo(...corner(there, next[1], 1, 0.8));
    ctx.lineTo(...corner(there, next[1], -1, 0.8));
    ctx.lineTo(...corner(here, width, -1, -0.8));
  });
}

export function drawLimb(brush: Brush, limb: Limb, garments: readonly Garment[]): void {
  const { ctx } = brush;
  for (const garment of garments) {
    // A fatter fill is far cheaper than a stroked outline.
    traceGarment(brush, limb, garment, 1, 1.6);
    fillPath(ctx, brush.lit(INK));
    traceGarment(brush, limb, garment, 1);
    fillPath(ctx, brush.shaded(garment.colour));
    traceGarment(brush, limb, garment, 0.72);
    fillPath(ctx, brush.lit(garment.colour));
    if (garment.stripe === undefined) continue;
    const cuff = between(limb[1], limb[2], 0.68);
    ctx.beginPath();
    for (const { x, y } of [limb[0], limb[1], cuff]) ctx.lineTo(x, y);
    strokePath(ctx, brush.lit(garment.stripe), 2);
  }
}

/** What moves loose cloth: the air that the body drags, and a breeze. */
export type Air = Pick<Motion, "sway" | "time" | "lively">;

/** `origin` and `angle` are those of the part that it is fixed to. */
export function drawStreamer(brush: Brush, streamer: Streamer, origin: Point, angle: number, air: Air): void {
  const { ctx } = brush;
  const { hang, loose, widths, length } = streamer;
  const { links } = air.sway;
  const spine: Point[] = [];
  const left: Point[] = [];
  const right: Point[] = [];
  let at = pinned(origin, angle, streamer.x, streamer.y);
  widths.forEach((width, index) => {
    const t = index / links.length;
    const link = links[Math.min(index, links.length - 1)] ?? { x: 0, y: 0 };
    const rest = lerp(hang[0], hang[1], t) + angle * (streamer.on === "hat" ? 1 : Math.max(0, 1 - t * 2));
    const pull = loose * (0.4 + t);
    const flutter = Math.sin(air.time * 0.16 - index * 0.95 + length) * (0.13 + Math.abs(link.x) * 0.2);
    const heading =
      Math.atan2(Math.sin(rest) + link.y * pull, Math.cos(rest) + link.x * pull) +
      flutter * pull * air.lively;
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    spine.push(at);
    left.push({ x: at.x + sin * width, y: at.y - cos * width });
    right.push({ x: at.x - sin * width, y: at.y + cos * width });
    const step = length / links.length;
    // What reaches the lawn lies along it.
    const y = Math.min(-3, at.y + sin * step);
    at = { x: at.x + (y === -3 ? -step : cos * step), y };
  });

  ctx.beginPath();
  curveThrough(ctx, left);
  curveThrough(ctx, right.toReversed());
  ctx.closePath();
  brush.finish(brush.lit(streamer.colour), 1.4);
  const trim = streamer.bands ?? streamer.quill;
  if (trim === undefined) return;
  ctx.beginPath();
  if (streamer.bands === undefined) curveThrough(ctx, spine.slice(0, -1));
  else
    left.slice(1, -1).forEach((from, index) => {
      const to = right[index + 1] ?? from;
      const [start, end] = [between(from, to, 0.06), between(from, to, 0.94)];
      ctx.moveTo(start.x, start.y);
      ctx.lineTo(end.x, end.y);
    });
  ctx.strokeStyle = brush.lit(trim);
  ctx.lineWidth = streamer.bands === undefined ? 1.2 : 3.4;
  ctx.lineCap = "butt";
  ctx.stroke();
  ctx.lineCap = "round";
}

export function drawSkirt(brush: Brush, skirt: Skirt, { skeleton, pose, sway }: Motion): void {
  const { ctx } = brush;
  const { hip, frontLeg, backLeg } = skeleton;
  const swing = (sway.links[1]?.x ?? 0) * 4;
  const [rear, fore] = backLeg[1].x < frontLeg[1].x ? [backLeg[1], frontLeg[1]] : [frontLeg[1], backLeg[1]];
  const waistBack = pinned(hip, pose.lean, -14, -10);
  const waistFront = pinned(hip, pose.lean, 14, -10);
  const hemBack = {
    x: Math.min(rear.x - 14, hip.x - 27) + swing,
    y: Math.min(-2, Math.max(rear.y, hip.y - 6) - 1),
  };
  const hemFront = { x: Math.max(fore.x + 9, hip.x + 25) + swing * 0.4, y: fore.y - 3 };
  const sag = {
    x: (hemBack.x + hemFront.x) / 2,
    y: Math.min(8, Math.max(hemBack.y, hemFront.y, hip.y + 22) + 15),
  };
  const hemAt = (t: number) => between(between(hemBack, sag, t), between(sag, hemFront, t), t);

  /** The panel between two shares of the way round, down to `drop` of the skirt's length. */
  const panel = (from: number, to: number, drop: number) => {
    const top = (t: number) => between(waistBack, waistFront, t);
    const foot = (t: number) => between(top(t), hemAt(t), drop);
    const side = (t: number) => {
      const middle = between(top(t), foot(t), 0.4);
      return { x: middle.x + (t - 0.5) * 15, y: middle.y - Math.abs(t - 0.5) * 14 };
    };
    const hem = [0, 0.25, 0.5, 0.75, 1].map((t) => foot(lerp(from, to, t)));
    ctx.beginPath();
    ctx.moveTo(top(from).x, top(from).y);
    ctx.quadraticCurveTo(side(from).x, side(from).y, foot(from).x, foot(from).y);
    curveThrough(ctx, hem);
    ctx.quadraticCurveTo(side(to).x, side(to).y, top(to).x, top(to).y);
    ctx.closePath();
  };

  const frill = (Math.hypot(hemFront.x - hemBack.x, hemFront.y - hemBack.y) + 10) / 20;
  for (const [colour, radius] of [
    [INK, frill + 1.2],
    [skirt.hem, frill],
  ] as const) {
    ctx.beginPath();
    for (let index = 0; index <= 10; index++) {
      const { x, y } = hemAt(0.04 + index * 0.092);
      ctx.moveTo(x + radius, y + 4.6 - frill);
      ctx.arc(x, y + 4.6 - frill, radius, 0, Math.PI * 2);
    }
    fillPath(ctx, brush.lit(colour));
  }
  panel(0, 1, 1);
  brush.finish(brush.shaded(skirt.colour));
  panel(brush.sun > 0 ? 0.2 : 0, brush.sun > 0 ? 1 : 0.8, 1);
  fillPath(ctx, brush.lit(skirt.colour));
  panel(0.42, 0.93, 0.8);
  brush.finish(brush.lit(skirt.apron), 1);
}
