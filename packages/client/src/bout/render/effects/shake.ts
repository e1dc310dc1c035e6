import { Random } from "@hedgerow/shared/duel";
import { createNoise2D } from "simplex-noise";
import type { Lens } from "../lens.ts";

const MAX_METRES = 0.16;
const FADE_PER_SECOND = 2.1;
const HERTZ = 17;

/** Smooth noise whose size is the square of a fading jolt, so that small jolts stay small. */
export class Shake {
  private readonly noise: (x: number, y: number) => number;
  private jolt = 0;
  private clock = 0;

  constructor() {
    const random = new Random(1);
    this.noise = createNoise2D(() => random.next());
  }

  /** `strength` is from 0 to 1. */
  add(strength: number): void {
    this.jolt = Math.max(this.jolt, strength);
  }

  stop(): void {
    this.jolt = 0;
  }

  /** Moves a lens that the camera has just set. */
  apply(lens: Lens, seconds: number): void {
    this.clock += seconds * HERTZ;
    const metres = MAX_METRES * this.jolt ** 2;
    lens.x += metres * this.noise(this.clock, 0);
    lens.pisteY += metres * 0.7 * lens.scale * this.noise(this.clock, 40);
    this.jolt = Math.max(0, this.jolt - FADE_PER_SECOND * seconds);
  }
}
