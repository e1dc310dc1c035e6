import type { Observation, SeatController } from "../duel/seat-controller.ts";
import type { ActionName, Intent, Move, Seat } from "../duel/terms.ts";
import { AiState } from "./ai-state.ts";
import { type Engine, STOCK_ENGINE } from "./engine/engine.ts";
import { isDistracted } from "./habits.ts";
import { answerOnSight, type Decision } from "./reflexes.ts";
import { manoeuvre } from "./tactics.ts";
import type { NeighbourKey } from "./tuning.ts";
import { STOCK_TUNING, type Tuning } from "./tuning.ts";
import { watch } from "./watch.ts";

/** The part of a neighbour's reaction time that lies between deciding and doing. A room sends its intents this early. */
export const NEIGHBOUR_LEAD_TICKS = 12;

export interface FencerAIOptions {
  seat?: Seat;
  neighbour?: NeighbourKey;
  seed?: number;
  tuning?: Tuning;
  /** What the champion fences by. */
  engine?: Engine;
}

// Intents are made once and shared, so that one kept by a caller never changes under it.
const intent = (move: Move, commit?: ActionName): Intent => Object.freeze({ move, commit });
const BACK = intent(-1);
const STILL = intent(0);
const FORWARD = intent(1);
const STROKES = {
  thrust: intent(0, "thrust"),
  sweep: intent(0, "sweep"),
  lunge: intent(0, "lunge"),
  parry: intent(0, "parry"),
};

function intentOf(decision: Decision): Intent {
  if (typeof decision === "string") return STROKES[decision];
  return decision > 0 ? FORWARD : decision < 0 ? BACK : STILL;
}

function decideByStyle(state: AiState): Decision {
  watch(state);
  return state.sight.free && !isDistracted(state) ? (answerOnSight(state) ?? manoeuvre(state)) : 0;
}

/** A neighbour: sees the bout late, reads the foe's pattern, and acts only by walking and committing. */
export class FencerAI implements SeatController {
  /** What the latest `next` decided: the intent that `next` will return `NEIGHBOUR_LEAD_TICKS` calls later. */
  planned: Intent = STILL;
  readonly leadTicks = NEIGHBOUR_LEAD_TICKS;
  private readonly seat: Seat;
  private readonly tuning: Tuning;
  private readonly engine: Engine;
  private neighbour: NeighbourKey;
  private state: AiState;
  private queue: Intent[] = new Array(NEIGHBOUR_LEAD_TICKS).fill(STILL);
  private head = 0;

  constructor({
    seat = "rival",
    neighbour = "wickham",
    seed = 1,
    tuning = STOCK_TUNING,
    engine = STOCK_ENGINE,
  }: FencerAIOptions = {}) {
    this.seat = seat;
    this.neighbour = neighbour;
    this.tuning = tuning;
    this.engine = engine;
    this.state = new AiState(seat, neighbour, tuning, engine, NEIGHBOUR_LEAD_TICKS, seed);
  }

  /** Call once before each step. Returns the intent for that step, which must not be changed. */
  next(match: Observation): Intent {
    const { state, queue, head } = this;
    const { sight, memory } = state;
    sight.observe(match);
    const planned = intentOf(state.champion?.decide(sight, state.random) ?? decideByStyle(state));
    if (planned.move !== memory.move) {
      memory.move = planned.move;
      memory.movedAt = sight.at;
    }
    sight.noteIntent(planned);

    const due = queue[head] ?? STILL;
    queue[head] = planned;
    this.planned = planned;
    this.head = (head + 1) % NEIGHBOUR_LEAD_TICKS;
    return due;
  }

  /** Another neighbour takes over the sword, and what has been learned of the foe. Intents already planned stand. */
  retune(neighbour: NeighbourKey): void {
    if (neighbour === this.neighbour) return;
    this.neighbour = neighbour;
    this.state.become(neighbour, this.tuning, this.engine);
  }

  /** Forgets the bout and whatever was planned, for a new one. Chance runs on, so a rematch is a different bout. */
  reset(): void {
    this.state = new AiState(
      this.seat,
      this.neighbour,
      this.tuning,
      this.engine,
      NEIGHBOUR_LEAD_TICKS,
      this.state.random.state,
    );
    this.queue.fill(STILL);
    this.planned = STILL;
  }

  clone(): FencerAI {
    const { seat, neighbour, tuning, engine } = this;
    const copy = new FencerAI({ seat, neighbour, tuning, engine });
    copy.state.copyFrom(this.state);
    copy.queue = [...this.queue];
    copy.head = this.head;
    copy.planned = this.planned;
    return copy;
  }
}
