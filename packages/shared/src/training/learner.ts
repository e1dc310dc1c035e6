import type { Engine } from "../bots/engine/engine.ts";
import { EnginePlay } from "../bots/engine/engine-play.ts";
import { Evaluation, HIDDEN, HIDDEN_ROWS, OUTPUTS, VALUE } from "../bots/engine/network.ts";
import { SENSES } from "../bots/engine/senses.ts";
import type { Random } from "../duel/random.ts";

/** The share of a decision's credit that is passed to the one before. The rest of that one's is the network's own estimate. */
const TRACE = 0.85;
/** How much a good estimate of the posts counts, beside good choices. */
const VALUE_WEIGHT = 2;
/** Draws back even the leanings whose odds have vanished, so that a choice can be found again. */
const DECAY = 0.00001;
/** The chance of choosing at random, so that the foe learns to punish a blunder. */
const SLIP_CHANCE = 0.002;

/** What a learner wants beside posts. */
export interface Motives {
  /** How strongly the odds are drawn to the prior. It keeps them a mixture, and stops self-play from circling. */
  pull: number;
  /** Posts that a tick of waiting is felt to cost. With none, self-play ends with both standing out of measure. */
  impatience: number;
  /** How many times as much a post lost counts as one won. */
  dread: number;
}

class Decision extends Evaluation {
  at = 0;
  choice = 0;
  slipped = false;
}

/** Decisions that have been learned from, for use again: making their arrays costs more than filling them. */
const spare: Decision[] = [];
const slopes = new Float64Array(OUTPUTS);

/** An actor and critic: fences as an engine does, and after each touch adds to `gradient` the way that its weights should go. */
export class Learner extends EnginePlay {
  private readonly weights: Float64Array;
  private readonly gradient: Float64Array;
  private readonly motives: Motives;
  private readonly phrase: Decision[] = [];
  private decision = new Decision();

  constructor(engine: Engine, gradient: Float64Array, motives: Motives) {
    super(engine);
    this.weights = engine.weights;
    this.gradient = gradient;
    this.motives = motives;
    this.evaluation = this.decision;
  }

  /** Forgets what was decided after a touch, before it had been seen. */
  beginPhrase(): void {
    if (this.phrase.length > 0) spare.push(...this.phrase.splice(0));
  }

  /** Learns from the posts won or lost. A phrase that was cut short, with null, is taken to be worth what it seemed. */
  endPhrase(posts: number | null): void {
    const last = this.phrase.at(-1);
    if (!last) return;
    let outcome = posts === null ? last.outputs[VALUE]! : posts * (posts < 0 ? this.motives.dread : 1);
    let nextAt = last.at;
    for (let decision = this.phrase.pop(); decision; decision = this.phrase.pop()) {
      const value = decision.outputs[VALUE]!;
      outcome -= this.motives.impatience * (nextAt - decision.at);
      if (!decision.slipped) this.learn(decision, outcome - value);
      outcome = decision.slipped ? value : value + TRACE * (outcome - value);
      nextAt = decision.at;
      spare.push(decision);
    }
  }

  protected override choose(random: Random, at: number): number {
    const { decision } = this;
    const slip = random.chance(SLIP_CHANCE) ? Math.floor(random.next() * VALUE) : null;
    decision.slipped = slip !== null && Number.isFinite(decision.prior[slip]);
    decision.choice = decision.slipped ? slip! : decision.draw(random.next());
    decision.at = at;
    this.phrase.push(decision);
    this.decision = spare.pop() ?? new Decision();
    this.evaluation = this.decision;
    return decision.choice;
  }

  private learn(decision: Decision, advantage: number): void {
    const { choice, odds, outputs } = decision;
    let meanLeaning = 0;
    for (let one = 0; one < VALUE; one++) meanLeaning += odds[one]! * outputs[one]!;
    for (let one = 0; one < VALUE; one++) {
      const pull = this.motives.pull * (outputs[one]! - meanLeaning);
      slopes[one] = -odds[one]! * (advantage + pull) - DECAY * outputs[one]!;
    }
    slopes[choice]! += advantage;
    slopes[VALUE] = VALUE_WEIGHT * advantage;
    this.propagate(decision);
  }

  private propagate({ hidden, readings }: Decision): void {
    const { weights, gradient } = this;
    for (let unit = 0; unit < HIDDEN; unit++) {
      const level = hidden[unit]!;
      if (level <= 0) continue;
      const row = HIDDEN_ROWS + unit * OUTPUTS;
      let slope = 0;
      for (let out = 0; out < OUTPUTS; out++) {
        slope += slopes[out]! * weights[row + out]!;
        gradient[row + out]! += slopes[out]! * level;
      }
      for (let one = 0; one < SENSES; one++) gradient[readings[one]! * HIDDEN + unit]! += slope;
    }
  }
}
