import { FencerAI } from "../bots/fencer-ai.ts";
import { isNeighbourKey } from "../bots/neighbours.ts";
import type { NeighbourKey } from "../bots/tuning.ts";
import { loadPosition, type Position, positionOf } from "../duel/position.ts";
import { STOCK_RULES } from "../duel/rules.ts";
import { Simulation } from "../duel/simulation.ts";
import { TICK_RATE } from "../duel/terms.ts";
import { Dummy, type DummyMode, type DummyState } from "./dummy.ts";

export type PracticeFoe = DummyMode | NeighbourKey;

export const REWIND_TICKS = 10 * TICK_RATE;
/** Long enough to enjoy a won bout before the next begins. */
const OVER_TICKS = 3 * TICK_RATE;

/** All that decides what happens next, the pupil aside. */
interface Moment {
  position: Position;
  dummy: DummyState;
  /** A copy that is never stepped. */
  neighbour: FencerAI | null;
}

/** A bout without end against a dummy or a neighbour, which can be wound back and played differently. */
export class Practice {
  readonly match = new Simulation({ ...STOCK_RULES, BOUT_TIME: 0 });
  readonly dummy: Dummy;

  private readonly seed: number;
  private neighbour: FencerAI | null = null;
  /** Oldest first. The last is the present. */
  private past: Moment[];

  constructor(seed: number) {
    this.seed = seed;
    this.dummy = new Dummy(seed);
    this.seatFoe(null);
    this.past = [this.moment()];
  }

  /** The new foe stays through a rewind. A neighbour wound back to before it came starts with nothing seen. */
  face(foe: PracticeFoe): void {
    let neighbour: FencerAI | null = null;
    if (isNeighbourKey(foe)) neighbour = new FencerAI({ neighbour: foe, seed: this.seed + this.match.tick });
    else this.dummy.mode = foe;
    for (const moment of this.past) moment.neighbour = neighbour;
    this.seatFoe(neighbour);
  }

  /** Call after each step. True if a new bout has begun, so that the picture must cut. */
  watch(): boolean {
    if (this.past.push(this.moment()) > REWIND_TICKS + 1) this.past.shift();
    const done = this.match.state === "over" && this.match.stateTicks >= OVER_TICKS;
    if (done) this.restart();
    return done;
  }

  restart(): void {
    this.match.restart();
    this.past = [this.moment()];
  }

  /** Goes back as far as it can, up to `ticks`. The foe then does as it did before, for as long as the pupil does. */
  rewind(ticks: number): void {
    const { match, past } = this;
    past.length = Math.max(1, past.length - ticks);
    const { position, dummy, neighbour } = past.at(-1) ?? this.moment();
    loadPosition(match, position);
    match.fxQueue.length = 0;
    match.exchanges = match.exchanges.filter(({ tick }) => tick <= match.tick);
    this.dummy.restore(dummy);
    this.seatFoe(neighbour);
  }

  private moment(): Moment {
    const neighbour = this.neighbour?.clone() ?? null;
    return { position: positionOf(this.match), dummy: this.dummy.save(), neighbour };
  }

  private seatFoe(neighbour: FencerAI | null): void {
    this.neighbour = neighbour?.clone() ?? null;
    this.match.seat("rival", this.neighbour ?? this.dummy);
  }
}
