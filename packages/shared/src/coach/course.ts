import { Random } from "../duel/random.ts";
import type { Rules } from "../duel/rules.ts";
import { Simulation } from "../duel/simulation.ts";
import { type Exchange, toTicks } from "../duel/terms.ts";
import { type Outcome, Round } from "./round.ts";
import type { Goal, Task } from "./tasks.ts";

/** The posts that a pass plants. */
export function postsFor(goal: Goal, rules: Rules): number {
  if (goal === "riposte") return rules.RIPOSTE_POSTS;
  return goal === "walk" || goal === "sight" || goal === "parry" ? 0 : 1;
}

/**
 * Rounds played one after another in a single bout, whose fence shows how far the pupil has come: every post gains
 * the same ground, and only those of passed rounds stay in the lawn. Strokes and footwork are as in any bout, and
 * there is no clock.
 */
export abstract class Course {
  readonly match: Simulation;
  /** Null before `begin`, and after the last outcome has had its pause. */
  round: Round | null = null;
  readonly outcomes: Outcome[] = [];

  protected readonly random: Random;
  protected posts = 0;
  private earned: Exchange[] = [];
  private pauseTicks = 0;

  constructor(rules: Rules, postsToHedge: number, seed: number) {
    // A hair over, so that rounding cannot leave the last post short of the hedge.
    const POST_STEP = rules.LINE_LIMIT / postsToHedge + 1e-9;
    const tuning = { ...rules, POST_STEP, POST_ROOTED: 0, POST_RECLAIM: 0, POST_CHURN: 0, BOUT_TIME: 0 };
    this.match = new Simulation(tuning);
    this.random = new Random(seed);
  }

  /** The speed at which the bout should be played. */
  get pace(): number {
    return 1;
  }

  /** Call after each step. True if the fencers or the line were put back, so that the picture must cut. */
  watch(): boolean {
    const { match, round } = this;
    if (!round) return false;
    if (round.outcome) return (--this.pauseTicks <= 0 || match.state === "salute") && this.begin();
    round.watch();
    if (round.outcome) this.settle(round.outcome);
    return false;
  }

  /** Null when the course is over. */
  protected abstract nextTask(): Task | null;

  /** Starts the next round. True if anything had to be put back. */
  protected begin(): boolean {
    const { match } = this;
    const task = this.nextTask();
    const line = this.posts * match.tuning.POST_STEP;
    const astray = task !== null && (match.state !== "salute" || Math.abs(match.line - line) > 1e-6);
    if (astray) {
      match.line = line;
      match.exchanges = [...this.earned];
      match.resume();
    }
    this.round = task && new Round(match, task);
    match.seat("rival", this.round?.partner ?? null);
    return astray;
  }

  private settle(outcome: Outcome): void {
    const { match } = this;
    this.outcomes.push(outcome);
    match.seat("rival", null);
    this.pauseTicks = toTicks(match.tuning.TOUCH_PAUSE);
    match.player.freeze(true);
    match.rival.freeze(true);
    const touch = match.lastExchange;
    if (outcome.miss || !touch || postsFor(outcome.task.goal, match.tuning) === 0) return;
    this.posts += touch.posts;
    this.earned.push(touch);
  }
}
