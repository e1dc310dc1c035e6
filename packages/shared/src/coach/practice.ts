import { FencerAI } from "../ai/fencer-ai.ts";
import { isNeighbourKey, type NeighbourKey } from "../ai/neighbours.ts";
import { DuelMatch, type Intents } from "../duel/match.ts";
import { loadPosition, type Position, positionOf } from "../duel/snapshot.ts";
import { TICK_RATE } from "../duel/terms.ts";
import { Dummy, type DummyMode } from "./dummy.ts";

export type PracticeFoe = DummyMode | NeighbourKey;

export const REWIND_TICKS = 10 * TICK_RATE;
/** Long enough to enjoy a won bout before the next begins. */
const OVER_TICKS = 3 * TICK_RATE;

/** A bout without end against a dummy or a neighbour, which can be wound back and played differently. */
export class Practice {
  readonly match = new DuelMatch();
  readonly dummy: Dummy;

  private readonly seed: number;
  private neighbour: FencerAI | null = null;
  private past: Position[] = [];

  constructor(seed: number) {
    this.seed = seed;
    this.dummy = new Dummy(seed);
  }

  face(foe: PracticeFoe): void {
    if (isNeighbourKey(foe)) {
      this.neighbour = new FencerAI({ seat: "rival", neighbour: foe, seed: this.seed + this.match.tick });
    } else {
      this.neighbour = null;
      this.dummy.mode = foe;
    }
  }

  /** Call before each step. */
  intents(): Intents {
    if (this.past.push(positionOf(this.match)) > REWIND_TICKS) this.past.shift();
    return { rival: (this.neighbour ?? this.dummy).next(this.match) };
  }

  /** Call after each step. True if a new bout has begun, so that the picture must cut. */
  watch(): boolean {
    const done = this.match.state === "over" && this.match.stateTicks >= OVER_TICKS;
    if (done) this.restart();
    return done;
  }

  restart(): void {
    this.match.restart();
    this.neighbour?.reset();
    this.past = [];
  }

  /** Goes back as far as it can, up to `ticks`. A neighbour forgets what he had seen and meant to do. */
  rewind(ticks: number): void {
    const { match } = this;
    const [position] = this.past.splice(-ticks);
    if (!position) return;
    loadPosition(match, position);
    match.fxQueue.length = 0;
    match.exchanges = match.exchanges.filter(({ tick }) => tick <= match.tick);
    this.neighbour?.reset();
  }
}
