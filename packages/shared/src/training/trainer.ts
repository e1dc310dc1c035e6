import type { Engine } from "../bots/engine/engine.ts";
import { WEIGHTS } from "../bots/engine/network.ts";
import { Random } from "../duel/random.ts";
import { drawSeed, type Plan, type Pupil, type Spell } from "./practice.ts";
import { Student } from "./student.ts";

/** Spells in a round. They can run at once, so this is the most cores that training can use. */
export const SPELLS = 16;
/** The stock engine had this many. */
export const STOCK_ROUNDS = 10_000;

/** Each falls in a straight line from the first round to the last. A best response needs no mixture, so its pull ends at nothing. */
const STEP = { first: 0.02, last: 0.002 };
const PULL = { first: 0.02, last: 0.008, lastAgainstFoe: 0 };
const IMPATIENCE = 0.0005;
/** The weights wobble about their goal, so the result is their mean over this last share of the rounds. */
const AVERAGED = 0.3;

/**
 * An engine that fences only itself forgets the answer to whatever it has stopped doing. So most of its spells are
 * against hunters, who learn only to beat it. They start afresh by turns, to find other holes than the last.
 */
const HUNTER = { count: 3, rounds: 900, step: 0.015, pull: 0.005, impatience: 0 };

/** Holds the networks between rounds. It fences nothing itself, so its caller may spread a round over any number of threads. */
export class Trainer {
  done = 0;
  private readonly plan: Plan;
  private readonly random: Random;
  private readonly student: Student;
  private readonly hunters: Student[];
  private readonly mean = new Float64Array(WEIGHTS);

  constructor(plan: Plan) {
    this.plan = plan;
    this.random = new Random(plan.seed);
    this.student = Student.untaught(this.random);
    this.hunters = Array.from({ length: plan.against ? 0 : HUNTER.count }, () =>
      Student.untaught(this.random),
    );
  }

  get engine(): Engine {
    return { reactionTicks: this.plan.reactionTicks, weights: this.mean };
  }

  nextRound(): Spell[] {
    const { against } = this.plan;
    const own: Pupil = {
      weights: this.student.weights,
      pull: this.between(PULL.first, against ? PULL.lastAgainstFoe : PULL.last),
      impatience: against ? 0 : IMPATIENCE,
    };
    return Array.from({ length: SPELLS }, (_, spell) => {
      const { weights } = this.foeIn(spell);
      const foe =
        weights === own.weights ? own : { weights, pull: HUNTER.pull, impatience: HUNTER.impatience };
      return { seed: drawSeed(this.random), pupils: against ? [own] : [own, foe] };
    });
  }

  /** Give what `practise` gave for each spell, in their order: a sum in another order rounds differently. */
  learn(results: readonly Float64Array[][]): void {
    const { student, hunters, mean } = this;
    results.forEach(([own, foes], spell) => {
      student.add(own!);
      if (foes) this.foeIn(spell).add(foes);
    });
    student.step(this.between(STEP.first, STEP.last));
    for (const hunter of hunters) hunter.step(HUNTER.step);
    this.done++;

    const turn = (this.done * HUNTER.count) / HUNTER.rounds;
    if (hunters.length > 0 && Number.isInteger(turn)) hunters[turn % HUNTER.count] = student.openMinded();
    const share = 1 / Math.max(1, this.done - Math.floor(this.plan.rounds * (1 - AVERAGED)));
    for (let at = 0; at < WEIGHTS; at++) mean[at]! += share * (student.weights[at]! - mean[at]!);
  }

  private foeIn(spell: number): Student {
    return this.hunters[spell % (HUNTER.count + 1)] ?? this.student;
  }

  private between(first: number, last: number): number {
    return first + ((last - first) * this.done) / this.plan.rounds;
  }
}
