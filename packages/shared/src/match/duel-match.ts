import { FencerAI } from "../bots/fencer-ai.ts";
import { type Neighbour, neighbourNearestSkill, pickNeighbour } from "../bots/neighbours.ts";
import { type NeighbourKey, STOCK_TUNING, type Tuning } from "../bots/tuning.ts";
import { Simulation } from "../duel/simulation.ts";
import { describeProblem, readTuning, type TuningChanges } from "../tuning-file/index.ts";

export interface MatchOptions {
  /** An index or a key. That neighbour then fences the rival's seat. */
  neighbour?: number | string | undefined;
  seed?: number | undefined;
  /** What a tuning file holds: only the keys that differ from stock need be given. */
  tuning?: TuningChanges | undefined;
}

function checked(changes: TuningChanges): Tuning {
  const result = readTuning(changes);
  if (result.ok) return result.tuning;
  throw new RangeError(`Not a usable tuning: ${result.problems.map(describeProblem).join("; ")}`);
}

/** The umpire that rooms and outside programs use: a `Simulation` that checks its tuning and can own a neighbour. */
export class DuelMatch extends Simulation {
  declare readonly tuning: Tuning;

  private readonly seed: number;
  private who: Neighbour | null = null;
  private ai: FencerAI | null = null;

  constructor({ neighbour, seed = 1, tuning = STOCK_TUNING }: MatchOptions = {}) {
    super(checked(tuning));
    this.seed = seed;
    // Reset as `restart` would have done, since a reset draws on the seed.
    if (neighbour !== undefined) this.seatNeighbour(neighbour).reset();
  }

  /** Null in a bout with no neighbour, as are `neighbourKey` and `skill`. Writing any of them seats one. */
  get neighbour(): number | null {
    return this.who?.index ?? null;
  }

  set neighbour(index: number) {
    this.seatNeighbour(index);
  }

  get neighbourKey(): NeighbourKey | null {
    return this.who?.key ?? null;
  }

  set neighbourKey(key: string) {
    this.seatNeighbour(key);
  }

  get skill(): number | null {
    return this.who?.skill ?? null;
  }

  set skill(skill: number) {
    this.seatNeighbour(neighbourNearestSkill(skill, this.tuning).key);
  }

  /** A match that would go on exactly as this one does, with a copy of its neighbour. Other controllers are not copied. */
  override clone(): DuelMatch {
    const copy = this.copyInto(new DuelMatch({ seed: this.seed, tuning: this.tuning }));
    copy.who = this.who;
    copy.ai = this.ai?.clone() ?? null;
    copy.seat("rival", copy.ai);
    return copy;
  }

  private seatNeighbour(indexOrKey: number | string): FencerAI {
    const { seed, tuning } = this;
    this.who = pickNeighbour(indexOrKey, tuning);
    this.ai ??= new FencerAI({ seat: "rival", neighbour: this.who.key, seed, tuning });
    this.ai.retune(this.who.key);
    this.seat("rival", this.ai);
    return this.ai;
  }
}
