import { Random } from "../duel/random.ts";
import { STOCK_RULES } from "../duel/rules.ts";
import type { Observation, SeatController } from "../duel/seat-controller.ts";
import { ACTION_NAMES, type ActionName, type Intent, isAttack } from "../duel/terms.ts";
import { rangeOf } from "./tasks.ts";

export const DUMMY_MODES = ["stand", ...ACTION_NAMES, "mix"] as const;
export type DummyMode = (typeof DUMMY_MODES)[number];

/** A repeated stroke keeps this beat, so that it can be timed. */
const REST_TICKS = 45;
const INSIDE_METRES = 0.15;

/** Where the dummy is in its routine, apart from how it has been set. */
export interface DummyState {
  rested: number;
  mixed: ActionName;
  chance: number;
}

/** Fences the rival's seat on the practice lawn. */
export class Dummy implements SeatController {
  mode: DummyMode = "stand";
  /** Walks to each stroke's distance before making it. Otherwise the dummy makes it from where it stands. */
  walks = true;

  private readonly random: Random;
  private rested = 0;
  private mixed: ActionName = "thrust";

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  save(): DummyState {
    return { rested: this.rested, mixed: this.mixed, chance: this.random.state };
  }

  restore({ rested, mixed, chance }: DummyState): void {
    this.rested = rested;
    this.mixed = mixed;
    this.random.state = chance;
  }

  next({ state, player, rival }: Observation): Intent {
    const { mode, random } = this;
    if (state !== "fence" || rival.phase !== "guard") this.rested = 0;
    if (mode === "stand" || ++this.rested < REST_TICKS) return { move: 0 };
    const stroke = mode === "mix" ? this.mixed : mode;
    // A parry is made where a thrust could reach the dummy.
    const distance = rangeOf(isAttack(stroke) ? stroke : "thrust", STOCK_RULES) - INSIDE_METRES;
    if (this.walks && rival.x - player.x > distance) return { move: 1 };
    this.mixed = ACTION_NAMES[Math.floor(random.next() * ACTION_NAMES.length)] ?? stroke;
    return { move: 0, commit: stroke };
  }
}
