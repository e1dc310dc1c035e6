import { EnginePlay } from "../bots/engine/engine-play.ts";
import { Evaluation, HIDDEN_ROWS, OUTPUTS, Pass, VALUE } from "../bots/engine/network.ts";
import { reveal } from "../bots/engine/senses.ts";
import type { Sight } from "../bots/sight.ts";
import type { Random } from "../duel/random.ts";

/** How much the engine's own estimate of the posts counts, beside good choices. Only a review uses it. */
const VALUE_WEIGHT = 0.2;
/** Draws back even the leanings whose odds have vanished. */
const DECAY = 0.00001;
/** The share of the anchor's leanings that is pulled towards. The rest of the pull is towards the prior. */
const ANCHOR_SHARE = 0.87;

export interface Habits {
  /** How strongly the odds are drawn to the anchor. It keeps them a mixture, and stops self-play from circling. */
  pull: number;
  /** Posts that a tick of waiting is felt to cost. With none, self-play ends with both standing out of measure. */
  impatience: number;
  /** The share of a decision's credit that is passed to the one before. The rest of that one's is the critic's estimate. */
  trace: number;
  /** The chance of choosing at random, to learn the worth of a rare choice and the answer to it. */
  slipChance: number;
}

/** The weights of the two networks that learn, or the way that they should go. */
export interface Networks {
  engine: Float64Array<ArrayBuffer>;
  /** Expects the posts from where both fencers really stand, which takes the luck of a guess out of the credit. */
  critic: Float64Array<ArrayBuffer>;
}

export interface Pupil extends Habits, Networks {
  /** The engine as it was a while ago. Null to be pulled towards the prior alone. */
  anchor: Float64Array | null;
}

class Decision extends Evaluation {
  readonly critique = new Pass();
  at = 0;
  choice = 0;
  slipped = false;
}

/** Decisions that have been learned from, for use again: making their arrays costs more than filling them. */
const spare: Decision[] = [];
const slopes = new Float64Array(OUTPUTS);
/** How far each leaning has strayed from the anchor's. */
const strays = new Float64Array(VALUE);
const anchored = new Pass();

/** Adds to `gradient` the way that the weights should go for each output, from `first` on, to follow its slope. */
function propagate(
  { hidden, readings }: Pass,
  weights: Float64Array,
  gradient: Float64Array,
  first = 0,
): void {
  const units = hidden.length;
  const outputs = slopes.length;
  for (let unit = 0; unit < units; unit++) {
    const level = hidden[unit]!;
    if (level <= 0) continue;
    const row = HIDDEN_ROWS + unit * outputs;
    let slope = 0;
    for (let out = first; out < outputs; out++) {
      slope += slopes[out]! * weights[row + out]!;
      gradient[row + out]! += slopes[out]! * level;
    }
    for (let one = 0; one < readings.length; one++) gradient[readings[one]! * units + unit]! += slope;
  }
}

/** Fences as an engine does, and after each touch adds to `lesson` the way that its weights should go. */
export class Learner extends EnginePlay {
  /** The ticks of this phrase on which it chose at random. */
  readonly slips: number[] = [];
  private readonly pupil: Pupil;
  private readonly lesson: Networks;
  private readonly phrase: Decision[] = [];
  private decision = new Decision();

  constructor(reactionTicks: number, pupil: Pupil, lesson: Networks) {
    super({ reactionTicks, weights: pupil.engine });
    this.pupil = pupil;
    this.lesson = lesson;
    this.evaluation = this.decision;
  }

  /** Forgets what was decided after a touch, before it had been seen. */
  beginPhrase(): void {
    if (this.phrase.length > 0) spare.push(...this.phrase.splice(0));
    if (this.slips.length > 0) this.slips.length = 0;
  }

  /**
   * Learns from the posts won or lost. A phrase that was cut short, with null, is taken to be worth what it seemed. No
   * credit passes back across either fencer's slip, or each would learn to wait for the other's.
   */
  endPhrase(posts: number | null, foeSlips: readonly number[] = []): void {
    const { impatience, trace } = this.pupil;
    const last = this.phrase.at(-1);
    if (!last) return;
    let outcome = posts ?? last.critique.outputs[VALUE]!;
    let nextAt = last.at;
    let foeSlip = foeSlips.length - 1;
    for (let decision = this.phrase.pop(); decision; decision = this.phrase.pop()) {
      const value = decision.critique.outputs[VALUE]!;
      const laterSlip = foeSlip;
      while (foeSlip >= 0 && foeSlips[foeSlip]! >= decision.at) foeSlip--;
      const foeSlipped = foeSlip < laterSlip;
      outcome -= impatience * (nextAt - decision.at);
      if (!foeSlipped) {
        if (decision.slipped) this.learnFromSlip(decision, outcome - value);
        else this.learn(decision, outcome, outcome - value);
      }
      outcome = foeSlipped || decision.slipped ? value : value + trace * (outcome - value);
      nextAt = decision.at;
      spare.push(decision);
    }
  }

  protected override choose(random: Random, sight: Sight): number {
    const { decision, pupil } = this;
    const slip = random.chance(pupil.slipChance) ? Math.floor(random.next() * VALUE) : null;
    decision.slipped = slip !== null && Number.isFinite(decision.prior[slip]);
    decision.choice = decision.slipped ? slip! : decision.draw(random.next());
    decision.at = sight.at;
    if (decision.slipped) this.slips.push(sight.at);
    decision.critique.readings.set(decision.readings);
    reveal(sight, decision.critique.readings);
    decision.critique.run(pupil.critic);
    this.phrase.push(decision);
    this.decision = spare.pop() ?? new Decision();
    this.evaluation = this.decision;
    return decision.choice;
  }

  private learn(decision: Decision, outcome: number, advantage: number): void {
    const { pupil, lesson } = this;
    const { choice, odds, outputs, readings } = decision;
    if (pupil.anchor) {
      anchored.readings.set(readings);
      anchored.run(pupil.anchor);
    }
    let meanStray = 0;
    for (let one = 0; one < VALUE; one++) {
      strays[one] = outputs[one]! - (pupil.anchor ? ANCHOR_SHARE * anchored.outputs[one]! : 0);
      meanStray += odds[one]! * strays[one]!;
    }
    for (let one = 0; one < VALUE; one++)
      slopes[one] =
        -odds[one]! * (advantage + pupil.pull * (strays[one]! - meanStray)) - DECAY * outputs[one]!;
    slopes[choice]! += advantage;
    slopes[VALUE] = VALUE_WEIGHT * (outcome - outputs[VALUE]!);
    propagate(decision, pupil.engine, lesson.engine);

    slopes[VALUE] = advantage;
    propagate(decision.critique, pupil.critic, lesson.critic, VALUE);
  }

  /**
   * A choice's leaning otherwise moves only as often as it is made, so a rare one would stay as it was left. This pulls
   * towards the prior alone, which keeps every choice near enough to be taken up again.
   */
  private learnFromSlip(decision: Decision, advantage: number): void {
    const { pupil, lesson } = this;
    const { choice, odds, outputs } = decision;
    let meanLeaning = 0;
    for (let one = 0; one < VALUE; one++) meanLeaning += odds[one]! * outputs[one]!;
    const slope = advantage - pupil.pull * (outputs[choice]! - meanLeaning);
    for (let one = 0; one < VALUE; one++) slopes[one] = -odds[one]! * slope;
    slopes[choice]! += slope;
    slopes[VALUE] = 0;
    propagate(decision, pupil.engine, lesson.engine);
  }
}
