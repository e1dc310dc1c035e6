import { Random } from "../duel/random.ts";
import type { AttackName, Move, Seat } from "../duel/terms.ts";
import type { Engine } from "./engine/engine.ts";
import { EnginePlay } from "./engine/engine-play.ts";
import { OpponentModel } from "./opponent-model.ts";
import { Personality } from "./personality.ts";
import type { FoeReply, Play, Situation } from "./plays.ts";
import { Sight } from "./sight.ts";
import { CHAMPION, type NeighbourKey, type Tuning } from "./tuning.ts";

/** One choice of play, from making it until it is known how it went. */
export class Engagement {
  situation: Situation = "going";
  play: Play = "stand";
  /** Its place among the situation's options. */
  option = 0;
  beganAt = 0;
  /** The play is still being made. */
  afoot = false;
  /** Whatever the foe begins up to this tick is unprompted; anything later is an answer to the play. */
  watchUntil = 0;
  /** The foe's reply, if it begins no stroke. Walking on into measure is answered as a sweep is. */
  footwork: FoeReply = "wait";
  /** The foe's reply, and the play's result, have yet to be learned. */
  unread = false;
  unsettled = false;
}

/** Everything that a neighbour has in mind from one tick to the next. Plain values only, so that it copies flat. */
export class WorkingMemory {
  /** The direction last chosen, and when it changed. */
  move: Move = 0;
  movedAt = 0;

  reactionTicks = 0;
  margin = 0;
  /** Metres further in that the bot goes before attacking, having fallen short. */
  deeper = 0;
  /** How far from the resting gap the bot is drifting just now, and until when. */
  drift = 0;
  driftUntil = 0;
  backUntil = 0;
  hesitateUntil = 0;
  /** The stroke chosen for the opening now on offer. */
  punishWith: AttackName | "" = "";

  /** Ticks of rest left before the next play, and before a passive foe is attacked. */
  thinkLeft = 0;
  patienceLeft = 0;
  foeStirredAt = -Infinity;

  /** The habit has been set off, and will decide the next engagement that it suits. */
  habitDue = false;
  dozeUntil = 0;
}

/** All the state of one neighbour, for one bout. */
export class AiState {
  personality: Personality;
  /** The champion fences by this and the sight alone. The rest is kept for whoever may take over her sword. */
  champion: EnginePlay | null = null;
  readonly sight: Sight;
  readonly random: Random;
  readonly opponent = new OpponentModel();
  readonly engagement = new Engagement();
  readonly memory = new WorkingMemory();

  constructor(
    seat: Seat,
    key: NeighbourKey,
    tuning: Tuning,
    engine: Engine,
    leadTicks: number,
    seed: number,
  ) {
    this.personality = new Personality("wickham", tuning);
    this.sight = new Sight(seat, tuning, leadTicks);
    this.random = new Random(seed);
    this.become(key, tuning, engine);
  }

  become(key: NeighbourKey, tuning: Tuning, engine: Engine): void {
    this.champion = key === CHAMPION ? new EnginePlay(engine) : null;
    if (key !== CHAMPION) this.personality = new Personality(key, tuning);
    this.memory.reactionTicks = this.personality.reactionTicks(this.random);
    this.memory.habitDue = false;
  }

  copyFrom(other: AiState): void {
    this.personality = other.personality;
    if (other.champion) this.champion?.copyFrom(other.champion);
    this.sight.copyFrom(other.sight);
    this.random.state = other.random.state;
    this.opponent.copyFrom(other.opponent);
    Object.assign(this.engagement, other.engagement);
    Object.assign(this.memory, other.memory);
  }
}
