import type { DuelMatch } from "../duel/match.ts";
import { Random } from "../duel/random.ts";
import { ACTION_NAMES, type Intent, type Seat } from "../duel/terms.ts";
import { STOCK_TUNING, type Tuning } from "../duel/tuning.ts";
import type { NeighbourKey } from "./neighbours.ts";

/** The part of a neighbour's reaction time that lies between deciding and doing. A room sends its intents this early. */
export const NEIGHBOUR_LEAD_TICKS = 12;

export interface FencerAIOptions {
  seat?: Seat;
  neighbour?: NeighbourKey;
  seed?: number;
  tuning?: Tuning;
}

export class FencerAI {
  /** What the latest `next` decided: the intent that `next` will return `NEIGHBOUR_LEAD_TICKS` calls later. */
  planned: Intent = { move: 0 };
  private readonly options: Required<FencerAIOptions>;
  private readonly random: Random;
  private queue: Intent[] = [];

  constructor({
    seat = "rival",
    neighbour = "wickham",
    seed = 1,
    tuning = STOCK_TUNING,
  }: FencerAIOptions = {}) {
    this.options = { seat, neighbour, seed, tuning };
    this.random = new Random(seed);
  }

  /** Call once before each step. Returns the intent for that step, which is valid until the next call. */
  next(match: DuelMatch): Intent {
    const { style } = this.options.tuning.neighbours[this.options.neighbour];
    const near = match.gap < 2.7 + style.hold;
    const commit =
      near && this.random.chance(0.05) ? ACTION_NAMES[Math.floor(this.random.next() * 4)] : undefined;
    this.planned = { move: near ? 0 : 1, commit };
    this.queue.push(this.planned);
    return (this.queue.length > NEIGHBOUR_LEAD_TICKS && this.queue.shift()) || { move: 0 };
  }

  retune(neighbour: NeighbourKey): void {
    this.options.neighbour = neighbour;
  }

  /** Forgets the bout, for a new one. */
  reset(): void {
    this.queue = [];
  }

  clone(): FencerAI {
    const copy = new FencerAI(this.options);
    copy.random.state = this.random.state;
    copy.queue = [...this.queue];
    copy.planned = this.planned;
    return copy;
  }
}
