import { Random } from "../../duel/random.ts";
import type { Rules } from "../../duel/rules.ts";
import type { Observation, SeatController } from "../../duel/seat-controller.ts";
import type { Intent, Seat } from "../../duel/terms.ts";
import type { Bot } from "../bot.ts";
import { Sight } from "../sight.ts";
import { STOCK_TUNING } from "../tuning.ts";
import type { Engine } from "./engine.ts";
import { EnginePlay } from "./engine-play.ts";
import type { Bearings } from "./senses.ts";

/** Seats any engine. The champion is seated by `FencerAI`, which also plans ahead for a room. */
export class EngineBot implements SeatController {
  readonly random: Random;
  protected readonly play: EnginePlay;
  protected readonly sight: Sight;
  private readonly intent: Intent = { move: 0, commit: undefined };

  constructor(play: EnginePlay, seat: Seat, rules: Rules, seed: number) {
    this.play = play;
    this.sight = new Sight(seat, rules, 0);
    this.random = new Random(seed);
  }

  next(observation: Observation): Intent {
    const { sight, intent } = this;
    sight.observe(observation);
    const decision = this.play.decide(sight, this.random);
    intent.move = typeof decision === "string" ? 0 : decision;
    intent.commit = typeof decision === "string" ? decision : undefined;
    sight.noteIntent(intent);
    return intent;
  }
}

/** An engine as a contestant. A handicap means something only to one that was trained with them. */
export const engineBot = (
  engine: Engine,
  handicap: Partial<Pick<Bearings, "without" | "foeWithout">> = {},
): Bot => ({
  id: "engine",
  controller({ seat, seed, tuning = STOCK_TUNING }) {
    const play = new EnginePlay(engine);
    Object.assign(play.bearings, handicap);
    return new EngineBot(play, seat, tuning, seed);
  },
});
