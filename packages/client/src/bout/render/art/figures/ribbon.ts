import { curveThrough } from "./brush.ts";
import { clamp, lerp, type Pose, shortTurn } from "./pose.ts";
import { handOf, type Point, pinned } from "./skeleton.ts";

const LIFE_TICKS = 6;
/** A fast swing is filled in with slices of at most this angle, so that its edge is a curve at any frame rate. */
const SLICE = 0.14;

interface Trace {
  /** The hand, in lawn centimetres along the fencer's forward axis. */
  x: number;
  y: number;
  aim: number;
  blade: number;
  age: number;
}

/** The crescent of air behind a swung blade. */
export class Ribbon {
  private traces: Trace[] = [];
  private latest: Trace | null = null;

  clear(): void {
    this.traces = [];
    this.latest = null;
  }

  note(pose: Pose, origin: number, ticks: number, swinging: boolean): void {
    const hand = handOf(pose);
    const { latest } = this;
    const aim = latest ? latest.aim + shortTurn(pose.aim - latest.aim) : pose.aim;
    const trace = { x: origin + hand.x, y: hand.y, aim, blade: pose.blade, age: 0 };
    if (swinging && latest && this.traces.at(-1) !== latest) this.traces = [latest];
    for (const old of this.traces) old.age += ticks;
    this.traces = this.traces.filter((old) => old.age <= LIFE_TICKS);
    if (swinging) this.traces.push(trace);
    this.latest = trace;
  }

  /** Traces the outline. `depth` is the share of the blade, from its point, that the newest part covers. */
  outline(ctx: CanvasRenderingContext2D, origin: number, depth: number): void {
    const outer: Point[] = [];
    const inner: Point[] = [];
    this.traces.forEach((to, index) => {
      const from = this.traces[index - 1] ?? to;
      // A foreshortening blade is not turning in the picture's plane, and its points are simply joined.
      const turn = Math.abs(to.blade - from.blade) > 6 ? 0 : Math.abs(to.aim - from.aim);
      const slices = Math.max(1, Math.ceil(turn / SLICE));
      for (let slice = 1; slice <= slices; slice++) {
        const t = slice / slices;
        const hand = { x: lerp(from.x, to.x, t) - origin, y: lerp(from.y, to.y, t) };
        const aim = lerp(from.aim, to.aim, t);
        const blade = lerp(from.blade, to.blade, t);
        const fresh = (1 - lerp(from.age, to.age, t) / LIFE_TICKS) * clamp(index - 1 + t);
        outer.push(pinned(hand, -aim, blade, 0));
        inner.push(pinned(hand, -aim, blade * (1 - depth * fresh), 0));
      }
    });
    ctx.beginPath();
    curveThrough(ctx, outer);
    curveThrough(ctx, inner.reverse());
  }

  get visible(): boolean {
    return this.traces.length > 1;
  }
}
