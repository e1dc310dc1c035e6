import { easeOut, TAU } from "../art/garden/maths.ts";
import { type Lens, standAt } from "../lens.ts";

/** `spark` is a streak, `chip` a tumbling scrap, `puff` a swelling cloud, `ring` a shock wave and `star` a flash. */
type Shape = "spark" | "chip" | "puff" | "ring" | "star";

/** In metres and seconds, with y negative upwards. */
export interface Particle {
  shape: Shape;
  colour: string;
  x: number;
  y: number;
  size: number;
  life: number;
  depth?: number;
  vx?: number;
  vy?: number;
  gravity?: number;
  /** The rate at which the air slows it. */
  drag?: number;
  /** Radians a second. */
  spin?: number;
  /** A chip's length beside its width. Long ones are timber, and have corners. */
  stretch?: number;
}

const AT_REST = { depth: 1, vx: 0, vy: 0, gravity: 0, drag: 0, spin: 0, stretch: 1.8, age: 0 };

/** A burst of events, as after a stall, must not slow the frames that follow. */
const MAX_PARTICLES = 320;

type Live = Required<Particle> & { age: number };

function traceStar(ctx: CanvasRenderingContext2D, radius: number, turn: number): void {
  for (let point = 0; point < 16; point++) {
    const out = radius * (point % 2 ? 0.26 : point % 4 ? 0.6 : 1);
    ctx.lineTo(Math.cos(turn + (point / 16) * TAU) * out, Math.sin(turn + (point / 16) * TAU) * out);
  }
}

export class Particles {
  private readonly live: Live[] = [];

  get count(): number {
    return this.live.length;
  }

  add(particle: Particle): void {
    if (this.live.length < MAX_PARTICLES) this.live.push({ ...AT_REST, ...particle });
  }

  clear(): void {
    this.live.length = 0;
  }

  update(seconds: number): void {
    let kept = 0;
    for (const one of this.live) {
      one.age += seconds;
      if (one.age >= one.life) continue;
      this.live[kept++] = one;
      if (one.y >= 0 && one.vy > 0) continue;
      const slowed = Math.exp(-one.drag * seconds);
      one.vx *= slowed;
      one.vy = one.vy * slowed + one.gravity * seconds;
      one.x += one.vx * seconds;
      one.y = Math.min(0, one.y + one.vy * seconds);
    }
    this.live.length = kept;
  }

  draw(ctx: CanvasRenderingContext2D, lens: Lens): void {
    for (const { shape, colour, x, y, size, life, depth, vx, vy, spin, stretch, age } of this.live) {
      const spent = age / life;
      standAt(ctx, lens, x, depth);
      ctx.translate(0, y);
      ctx.globalAlpha = shape === "puff" ? 0.4 * (1 - spent) : Math.min(1, (1 - spent) * 4);
      ctx.fillStyle = colour;
      ctx.beginPath();
      if (shape === "spark") {
        const length = 0.03 + Math.hypot(vx, vy) * 0.022;
        ctx.ellipse(0, 0, length, size * (1 - spent * 0.7), Math.atan2(vy, vx), 0, TAU);
      } else if (shape === "chip") {
        const turn = y < 0 ? spin * age : 0;
        ctx.rotate(turn);
        const width = size * (0.35 + 0.65 * Math.abs(Math.cos(turn * 1.3)));
        if (stretch > 3) ctx.rect((-size * stretch) / 2, -width / 2, size * stretch, width);
        else ctx.ellipse(0, 0, size * stretch * 0.55, width * 0.6, 0, 0, TAU);
      } else if (shape === "puff") {
        const radius = size * (0.4 + easeOut(spent));
        for (const lobe of [-0.8, 0, 0.7])
          ctx.arc(
            lobe * radius,
            Math.abs(lobe) * radius * 0.3,
            radius * (0.75 - Math.abs(lobe) * 0.3),
            0,
            TAU,
          );
      } else if (shape === "ring") {
        const radius = size * (0.25 + 0.75 * easeOut(spent));
        ctx.arc(0, 0, radius, 0, TAU);
        ctx.arc(0, 0, radius * (0.87 + 0.13 * easeOut(spent)), TAU, 0, true);
      } else {
        traceStar(ctx, size * (1 - spent * spent), spin);
      }
      ctx.fill();
    }
  }
}
