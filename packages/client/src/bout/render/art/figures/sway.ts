import { clamp } from "./pose.ts";
import type { Point } from "./skeleton.ts";

const SWAY_LINKS = 6;

/**
 * The air that a body drags behind it, as a chain of springs: each link follows the one before, so a movement runs
 * down a scarf like a whip. Every loose thing that a figure wears reads the same chain.
 */
export class Sway {
  readonly links = Array.from({ length: SWAY_LINKS }, () => ({ x: 0, y: 0, speedX: 0, speedY: 0 }));

  settle(): void {
    for (const link of this.links) Object.assign(link, { x: 0, y: 0, speedX: 0, speedY: 0 });
  }

  /** `pace` is that of the shoulders, in centimetres a tick. */
  follow(pace: Point, ticks: number): void {
    const steps = Math.ceil(ticks);
    const dt = ticks / steps;
    const drag = { x: clamp(-pace.x * 0.3, -2.2, 2.2), y: clamp(-pace.y * 0.3, -2, 2) };
    for (let step = 0; step < steps; step++) {
      let leader: Point = drag;
      for (const link of this.links) {
        const [pull, damping] = leader === drag ? [0.11, 0.26] : [0.42, 0.82];
        link.speedX += ((leader.x - link.x) * pull - link.speedX * damping) * dt;
        link.speedY += ((leader.y - link.y) * pull - link.speedY * damping) * dt;
        link.x += link.speedX * dt;
        link.y += link.speedY * dt;
        leader = link;
      }
    }
  }
}
