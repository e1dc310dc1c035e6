import { STOCK_ENGINE } from "../bots/engine/engine.ts";
import { EngineBot } from "../bots/engine/engine-bot.ts";
import { EnginePlay } from "../bots/engine/engine-play.ts";
import { VALUE } from "../bots/engine/network.ts";
import type { Rules } from "../duel/rules.ts";
import type { Observation } from "../duel/seat-controller.ts";
import type { ActionName, Intent, Seat } from "../duel/terms.ts";

export interface Appraisal {
  /** By `CHOICES`: how often the engine makes each at one decision. */
  odds: number[];
  /** As seen, a reaction time late. */
  gap: number;
  foe: { action: ActionName | ""; walk: number; isOpen: boolean };
  canRiposte: boolean;
}

/**
 * The engine at a fencer's shoulder, seeing no sooner than it does in a bout. On each tick it either follows the fencer,
 * by `watch` and then `follow`, or fences in the fencer's place, by `next`.
 */
export class Understudy extends EngineBot {
  constructor(seat: Seat, rules: Rules) {
    super(new EnginePlay(STOCK_ENGINE), seat, rules, 0);
  }

  watch(observation: Observation): this {
    this.sight.observe(observation);
    this.play.watch(this.sight);
    return this;
  }

  follow(intent: Intent): Intent {
    const { sight } = this;
    sight.noteIntent(intent);
    this.play.hold(sight.free ? intent.move : 0, sight.at);
    return intent;
  }

  /** What the engine would do. Null if the fencer, by what it has seen, is not free to act. */
  appraise(): Appraisal | null {
    const { sight } = this;
    if (!sight.free) return null;
    const { foe } = sight.seen;
    const isOpen = foe.action !== "" && !foe.armed && foe.freeAt > sight.at;
    return {
      odds: [...this.play.evaluate(sight, true).odds],
      gap: sight.gap(0),
      foe: { action: foe.action, walk: foe.walk, isOpen },
      canRiposte: sight.canRiposte,
    };
  }

  /** The posts that the engine expects from here, by the next touch. */
  expectation(): number {
    return this.play.evaluate(this.sight, true).outputs[VALUE] ?? 0;
  }

  copyFrom(other: Understudy): void {
    this.sight.copyFrom(other.sight);
    this.play.copyFrom(other.play);
  }
}
