import { neighbourBot } from "../bots/bot.ts";
import type { Engine } from "../bots/engine/engine.ts";
import { EngineBot } from "../bots/engine/engine-bot.ts";
import { EnginePlay } from "../bots/engine/engine-play.ts";
import { WEIGHTS } from "../bots/engine/network.ts";
import type { NeighbourKey, Tuning } from "../bots/tuning.ts";
import { Random } from "../duel/random.ts";
import { Simulation } from "../duel/simulation.ts";
import { ACTION_NAMES, TICK_RATE } from "../duel/terms.ts";
import { Learner, type Motives } from "./learner.ts";

/** What is being trained. Like a `Spell`, it holds only what can be sent to another thread. */
export interface Plan {
  reactionTicks: number;
  tuning: Tuning;
  seed: number;
  rounds: number;
  /** A foe who does not learn, to find the best response to. Null for self-play. */
  against: NeighbourKey | Engine | null;
  /** In half of the spells one fencer has given up a stroke, and both know it. */
  handicaps: boolean;
}

export interface Pupil extends Motives {
  weights: Float64Array;
}

/** A stretch of fencing between two pupils, or between one and the plan's foe. */
export interface Spell {
  seed: number;
  pupils: [Pupil] | [Pupil, Pupil];
}

/** What one pupil takes from a spell. */
export interface Lesson {
  gradient: Float64Array<ArrayBuffer>;
  /** Those that it planted. */
  posts: number;
}

/**
 * How many spells make a round, and how long each lasts. Both kinds of round are as long in all. A neighbour learns her
 * foe as a bout goes on, so what beats her for 20 s does not win bouts: a best response fences each from its start.
 */
export const ROUND = {
  selfPlay: { spells: 16, ticks: 20 * TICK_RATE },
  response: { spells: 4, ticks: 80 * TICK_RATE },
};

/** Fences a spell, and gives each pupil's lesson. Self-play starts from a line drawn by lot. */
export function practise(plan: Plan, { seed, pupils }: Spell): Lesson[] {
  const { reactionTicks, tuning, against } = plan;
  const random = new Random(seed);
  const lessons = pupils.map(() => ({ gradient: new Float64Array(WEIGHTS), posts: 0 }));
  const learners = pupils.map(
    (pupil, at) => new Learner({ reactionTicks, weights: pupil.weights }, lessons[at]!.gradient, pupil),
  );
  const [left, right] = learners as [Learner, Learner?];
  if (right && plan.handicaps && random.chance(0.5)) {
    const [limited, foe] = random.chance(0.5) ? [left, right] : [right, left];
    limited.bearings.without = ACTION_NAMES[Math.floor(random.next() * ACTION_NAMES.length)]!;
    foe.bearings.foeWithout = limited.bearings.without;
  }

  const match = new Simulation(tuning);
  if (!against) {
    match.line = random.between(-0.9, 0.9) * tuning.LINE_LIMIT;
    match.resume();
  }
  match.seat("player", new EngineBot(left, "player", tuning, random.nextSeed()));
  match.seat(
    "rival",
    typeof against === "string"
      ? neighbourBot(against).controller({ seat: "rival", seed: random.nextSeed(), tuning })
      : new EngineBot(right ?? new EnginePlay(against!), "rival", tuning, random.nextSeed()),
  );

  const { ticks } = against ? ROUND.response : ROUND.selfPlay;
  for (let tick = 0; tick < ticks; tick++) {
    const { postsDriven } = match;
    if (match.state !== "fence") for (const learner of learners) learner.beginPhrase();
    match.step();
    if (match.postsDriven > postsDriven) {
      const posts = match.lastTouch === "player" ? match.lastPosts : -match.lastPosts;
      const scorer = lessons[posts > 0 ? 0 : 1];
      if (scorer) scorer.posts += match.lastPosts;
      left.endPhrase(posts);
      right?.endPhrase(-posts);
    }
    if (match.state === "over") match.restart();
  }
  if (match.state === "fence") for (const learner of learners) learner.endPhrase(null);
  return lessons;
}
