import { neighbourBot } from "../bots/bot.ts";
import { isNeighbourKey } from "../bots/neighbours.ts";
import type { NeighbourKey } from "../bots/tuning.ts";
import { loadPosition, type Position, positionOf } from "../duel/position.ts";
import type { SeatController } from "../duel/seat-controller.ts";
import { Simulation } from "../duel/simulation.ts";
import { TICK_RATE } from "../duel/terms.ts";
import { Dummy, type DummyMode } from "./dummy.ts";

export type PracticeFoe = DummyMode | NeighbourKey;

export const REWIND_TICKS = 10 * TICK_RATE;
/** Long enough to enjoy a won bout before the next begins. */
const OVER_TICKS = 3 * TICK_RATE;

/** A bout without end against a dummy or a neighbour, which can be wound back and played differently. */
export class Practice {
  readonly match = new Simulation();
  readonly dummy: Dummy;

  private readonly seed: number;
  private foe: SeatController;
  /** Recent positions, oldest first. The last is the present one. */
  private past: Position[] = [positionOf(this.match)];

  constructor(seed: number) {
    this.seed = seed;
    this.dummy = new Dummy(seed);
    this.foe = this.dummy;
    this.match.seat("rival", this.foe);
  }

  face(foe: PracticeFoe): void {
    if (isNeighbourKey(foe)) {
      this.foe = neighbourBot(foe).controller({ seat: "rival", seed: this.seed + this.match.tick });
    } else {
      this.foe = this.dummy;
      this.dummy.mode = foe;
    }
    this.match.seat("rival", this.foe);
  }

  /** Call after each step. True if a new bout has begun, so that the picture must cut. */
  watch(): boolean {
    if (this.past.push(positionOf(this.match)) > REWIND_TICKS + 1) this.past.shift();
    const done = this.match.state === "over" && this.match.stateTicks >= OVER_TICKS;
    if (done) this.restart();
    return done;
  }

  restart(): void {
    this.match.restart();
    this.past = [positionOf(this.match)];
  }

  /** Goes back as far as it can, up to `ticks`. A neighbour forgets what it had seen and planned. */
  rewind(ticks: number): void {
    const { match, past } = this;
    past.length = Math.max(1, past.length - ticks);
    loadPosition(match, past.at(-1) ?? []);
    match.fxQueue.length = 0;
    match.exchanges = match.exchanges.filter(({ tick }) => tick <= match.tick);
    this.foe.reset?.();
  }
}
