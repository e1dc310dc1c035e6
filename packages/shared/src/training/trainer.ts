import type { Engine } from "../bots/engine/engine.ts";
import { WEIGHTS } from "../bots/engine/network.ts";
import { Random } from "../duel/random.ts";
import { drawHunter, Hunter } from "./hunter.ts";
import { type Lesson, type Plan, type Pupil, ROUND, type Spell } from "./practice.ts";
import { Student } from "./student.ts";

/** The stock engine had this many. */
export const STOCK_ROUNDS = 20_000;

/** The figures in each pair fall in a straight line, from the first round to the last. */
const STEP = { first: 0.02, last: 0.002 };
/** The engine learns more slowly than its hunters, so that they catch up with it. */
const HUNTED_STEP = { first: 0.008, last: 0.002 };
const PULL = { first: 0.02, last: 0.01 };
/** A best response needs no mixture. */
const RESPONSE_PULL = { first: 0.02, last: 0 };
const IMPATIENCE = 0.0012;

/** Shares of the rounds: the first, in which the engine fences only itself; and the last, over which its weights are averaged. */
const UNHUNTED = 0.15;
const AVERAGED = 0.3;
/** Spells of a round that stay self-play. The rest go by turns to the newest hunter and to one grown one. */
const OWN_SPELLS = 2;

/**
 * Holds the networks between rounds. An engine that fences only itself forgets the answer to whatever it has stopped
 * doing, so most of its spells are against hunters. The trainer fences nothing itself, so its caller may spread a round
 * over any number of threads.
 */
export class Trainer {
  done = 0;
  private readonly plan: Plan;
  private readonly random: Random;
  private readonly student: Student;
  private readonly mean = new Float64Array(WEIGHTS);
  /** The newest comes last. */
  private readonly hunters: Hunter[] = [];
  /** Who fences each spell of this round, where that is a hunter. */
  private foes: (Hunter | undefined)[] = [];

  constructor(plan: Plan) {
    this.plan = plan;
    this.random = new Random(plan.seed);
    this.student = new Student(this.random);
  }

  get engine(): Engine {
    return { reactionTicks: this.plan.reactionTicks, weights: this.mean };
  }

  nextRound(): Spell[] {
    const { against } = this.plan;
    const own: Pupil = {
      weights: this.student.weights,
      pull: this.between(against ? RESPONSE_PULL : PULL),
      impatience: against ? 0 : IMPATIENCE,
      dread: 1,
    };
    this.foes = this.drawFoes();
    return this.foes.map((foe) => ({
      seed: this.random.nextSeed(),
      pupils: against ? [own] : [own, foe?.pupil ?? own],
    }));
  }

  /** Give what `practise` gave for each spell, in their order: a sum in another order rounds differently. */
  learn(results: readonly Lesson[][]): void {
    const { student, foes, mean } = this;
    results.forEach(([own, other], spell) => {
      const hunter = foes[spell];
      // To learn from one who is losing would be to exploit it, and so to open new holes.
      if (!hunter || hunter.isWinning) student.add(own!.gradient);
      if (other) (hunter?.student ?? student).add(other.gradient);
      hunter?.notePosts(other!.posts, own!.posts);
    });
    student.step(this.between(this.hunters.length > 0 ? HUNTED_STEP : STEP));
    for (const hunter of new Set(foes)) hunter?.step();
    this.done++;

    const share = 1 / Math.max(1, this.done - Math.floor(this.plan.rounds * (1 - AVERAGED)));
    for (let at = 0; at < WEIGHTS; at++) mean[at]! += share * (student.weights[at]! - mean[at]!);
  }

  private drawFoes(): (Hunter | undefined)[] {
    const { hunters, random, plan } = this;
    const isHunted = !plan.against && this.done >= UNHUNTED * plan.rounds;
    if (isHunted && (hunters.at(-1)?.isGrown ?? true))
      hunters.push(new Hunter(random, hunters.length % 2 === 0));
    const newest = hunters.at(-1);
    const grown = drawHunter(hunters.slice(0, -1), random) ?? newest;
    const { spells } = plan.against ? ROUND.response : ROUND.selfPlay;
    return Array.from({ length: spells }, (_, spell) =>
      spell < OWN_SPELLS ? undefined : spell % 2 ? grown : newest,
    );
  }

  private between({ first, last }: typeof STEP): number {
    return first + ((last - first) * this.done) / this.plan.rounds;
  }
}
