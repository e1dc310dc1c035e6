import type { Engine } from "../bots/engine/engine.ts";
import { WEIGHTS } from "../bots/engine/network.ts";
import { Random } from "../duel/random.ts";
import type { Habits, Networks } from "./learner.ts";
import { type Plan, ROUND, type Spell } from "./practice.ts";
import { Student } from "./student.ts";

/** Enough for a usable engine, in about ten minutes on two cores. */
export const USUAL_ROUNDS = 15_000;
/** The stock engine had this many. */
export const STOCK_ROUNDS = 50_000;

/** Falls in a straight line, from the first round to the last. */
type Ramp = readonly [first: number, last: number];

interface Course extends Omit<Habits, "pull"> {
  step: Ramp;
  pull: Ramp;
  /** The last share of the rounds, over which the weights are averaged. */
  averaged: number;
}

const SELF_PLAY: Course = {
  step: [0.01, 0.004],
  pull: [0.12, 0.12],
  averaged: 0.6,
  impatience: 0.0002,
  // Any lower, and the critic's errors become habits that a foe can read.
  trace: 0.9,
  slipChance: 0.01,
};
/** A foe who never changes can be learned faster, and needs no mixture. */
const RESPONSE: Course = {
  step: [0.02, 0.002],
  pull: [0.02, 0],
  averaged: 0.3,
  impatience: 0,
  trace: 0.85,
  slipChance: 0.002,
};
const CRITIC_STEP: Ramp = [0.02, 0.004];

/** A pull towards a fixed point bends the odds, and a weak one lets self-play circle. So the anchor follows, this often. */
const ANCHOR_ROUNDS = 700;

/** Holds the networks between rounds. It fences nothing itself, so its caller may spread a round over any number of threads. */
export class Trainer {
  done = 0;
  private readonly plan: Plan;
  private readonly course: Course;
  private readonly random: Random;
  private readonly student: Student;
  private readonly critic: Student;
  private readonly mean = new Float64Array(WEIGHTS);
  private anchor: Float64Array | null = null;

  constructor(plan: Plan) {
    this.plan = plan;
    this.course = plan.against ? RESPONSE : SELF_PLAY;
    this.random = new Random(plan.seed);
    this.student = new Student(this.random);
    this.critic = new Student(this.random);
  }

  get engine(): Engine {
    return { reactionTicks: this.plan.reactionTicks, weights: this.mean };
  }

  nextRound(): Spell[] {
    const { student, critic, anchor } = this;
    const { step, pull, averaged, ...habits } = this.course;
    const pupil = {
      ...habits,
      pull: this.along(pull),
      engine: student.weights,
      critic: critic.weights,
      anchor,
    };
    const { spells } = this.plan.against ? ROUND.response : ROUND.selfPlay;
    return Array.from({ length: spells }, () => ({ seed: this.random.nextSeed(), pupil }));
  }

  /** Give what `practise` gave for each spell, in their order: a sum in another order rounds differently. */
  learn(lessons: readonly Networks[]): void {
    const { plan, student, critic, mean } = this;
    for (const lesson of lessons) {
      student.add(lesson.engine);
      critic.add(lesson.critic);
    }
    student.step(this.along(this.course.step));
    critic.step(this.along(CRITIC_STEP));
    this.done++;
    if (!plan.against && this.done % ANCHOR_ROUNDS === 0) this.anchor = student.weights.slice();

    const share = 1 / Math.max(1, this.done - Math.floor(plan.rounds * (1 - this.course.averaged)));
    for (let at = 0; at < WEIGHTS; at++) mean[at]! += share * (student.weights[at]! - mean[at]!);
  }

  private along([first, last]: Ramp): number {
    return first + ((last - first) * this.done) / this.plan.rounds;
  }
}
