import type { Rules } from "../../duel/rules.ts";
import type { Observation } from "../../duel/seat-controller.ts";
import type { ActionName, Intent, Seat } from "../../duel/terms.ts";
import { Sight } from "../sight.ts";
import { type Engine, STOCK_ENGINE } from "./engine.ts";
import { EnginePlay } from "./engine-play.ts";

export interface Appraisal {
  /** By `CHOICES`: how often the engine makes each at one decision. */
  odds: number[];
  /** As seen, a reaction time late. */
  gap: number;
  foe: { action: ActionName | ""; walk: number; isOpen: boolean };
  canRiposte: boolean;
}

/** Looks over a fencer's shoulder, no sooner than the engine sees, and says what the engine would do there. */
export class Adviser {
  private readonly sight: Sight;
  private readonly play: EnginePlay;

  constructor(seat: Seat, rules: Rules, engine: Engine = STOCK_ENGINE) {
    this.sight = new Sight(seat, rules, 0);
    this.play = new EnginePlay(engine);
  }

  /** Call once before each step. */
  observe(observation: Observation): void {
    this.sight.observe(observation);
    this.play.watch(this.sight);
  }

  /** Null if the fencer, by what it has seen, is not free to act. */
  appraise(): Appraisal | null {
    const { sight } = this;
    if (!sight.free) return null;
    const { odds } = this.play.evaluate(sight, true);
    const { foe } = sight.seen;
    const isOpen = foe.action !== "" && !foe.armed && foe.freeAt > sight.at;
    return {
      odds: [...odds],
      gap: sight.gap(0),
      foe: { action: foe.action, walk: foe.walk, isOpen },
      canRiposte: sight.canRiposte,
    };
  }

  /** Call once after each `observe`, with what the fencer asked for. */
  note(intent: Intent): void {
    const { sight } = this;
    sight.noteIntent(intent);
    this.play.hold(sight.free ? intent.move : 0, sight.at);
  }
}
