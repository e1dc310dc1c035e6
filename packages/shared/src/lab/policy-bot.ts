import type { ControllerOptions } from "../bots/bot.ts";
import { answerTo, impactTick, isCrowded, rangeOf, spareReach, ticksToPunish } from "../bots/measure.ts";
import { Sight } from "../bots/sight.ts";
import { STOCK_TUNING } from "../bots/tuning.ts";
import { Random } from "../duel/random.ts";
import type { Observation, SeatController } from "../duel/seat-controller.ts";
import type { ActionName, AttackName, Intent, Move } from "../duel/terms.ts";

/** A way of fencing that never learns. The shipped bots, and every trick that the search tries, are policies. */
export interface Policy {
  reactionTicks: number;
  jitterTicks: number;
  /** Each opening stroke is drawn from this list. A parry is thrown as the foe comes into thrusting range. */
  strokes: readonly ActionName[];
  /** Metres inside the stroke's range at which it is thrown; below zero, outside it. */
  depth: number;
  /** Each judgement of distance is out by up to this many metres. */
  slop: number;
  /** The share of the foe's walk that the bot expects to go on unseen. */
  foresight: number;
  /** The bot keeps this gap for between `waitTicks` and twice as long, then goes in. With null it never does. */
  holdGap: number;
  waitTicks: number | null;
  /** While waiting, the bot backs away from a foe inside `holdGap`. */
  givesGround: boolean;
  /** The bot goes in by steps of this many ticks, with equal pauses; 0 is a steady walk. */
  stepTicks: number;
  /** The chance that going in is a feint, which turns back at `feintGap`. */
  feints: number;
  feintGap: number;
  /** The strokes that the bot throws, on sight, at a foe in debt. A riposte is always taken. */
  punishes: readonly AttackName[];
  /** The bot answers, on sight, a blade that there is still time to answer. */
  defends: boolean;
  /** While it has the lead in ground, the bot never goes in and backs away as far as it can. */
  runsWhenAhead?: boolean;
}

/** A finger stays on a key, or off it, for at least this long. */
const KEY_TICKS = 7;
const FEINT_BACK_TICKS = 14;
const SPACING_SLACK_METRES = 0.2;
const PUNISH_MARGIN_METRES = 0.05;
const RIPOSTES: readonly AttackName[] = ["thrust", "lunge", "sweep"];

/** Fences by a policy, through a person's late eyes and at a person's rate of key presses. */
export class PolicyBot implements SeatController {
  private readonly policy: Policy;
  private readonly sight: Sight;
  private readonly random: Random;
  private readonly intent: Intent = { move: 0, commit: undefined };
  private reactionTicks = 0;
  private movedAt = 0;
  private stroke: ActionName = "thrust";
  private depth = 0;
  private feinting = false;
  private waitLeft = 0;
  private goingTicks = 0;
  private backUntil = 0;

  constructor(policy: Policy, { seat, seed, tuning = STOCK_TUNING }: ControllerOptions) {
    this.policy = policy;
    this.sight = new Sight(seat, tuning, 0);
    this.random = new Random(seed);
    this.replan();
  }

  next(observation: Observation): Intent {
    const { sight, intent } = this;
    sight.observe(observation);
    while (sight.advance(this.reactionTicks)) {
      if (sight.seen.state === "salute" && sight.before.state !== "salute") this.replan();
    }
    intent.commit = undefined;
    const move = sight.free ? this.choose() : sight.live ? intent.move : 0;
    if (move !== intent.move && sight.at - this.movedAt >= KEY_TICKS) {
      intent.move = move;
      this.movedAt = sight.at;
    }
    sight.noteIntent(intent);
    return intent;
  }

  private replan(): void {
    const { policy, random } = this;
    this.reactionTicks = policy.reactionTicks + Math.round(random.between(-1, 1) * policy.jitterTicks);
    this.stroke = policy.strokes[Math.floor(random.next() * policy.strokes.length)] ?? "thrust";
    this.depth = policy.depth + random.between(-1, 1) * policy.slop;
    this.feinting = random.chance(policy.feints);
    this.waitLeft = policy.waitTicks === null ? Infinity : policy.waitTicks * random.between(1, 2);
    this.goingTicks = 0;
  }

  private commit(name: ActionName): Move {
    this.intent.commit = name;
    this.replan();
    return 0;
  }

  private choose(): Move {
    const { sight, policy } = this;
    const impact = policy.defends ? impactTick(sight, 0) : -1;
    if (impact >= 0) {
      const answer = answerTo(sight, impact);
      return answer === "retreat" ? -1 : this.commit(answer);
    }
    if (sight.seen.foe.freeAt > sight.at) {
      const move = this.punish(sight.canRiposte ? RIPOSTES : policy.punishes);
      if (move !== null) return move;
    }
    if (sight.at < this.backUntil) return -1;
    const running = policy.runsWhenAhead && sight.seen.ground > 0;
    const going = !running && this.waitLeft-- <= 0;
    if (going && this.feinting) {
      if (sight.gap(policy.foresight) > policy.feintGap) return 1;
      this.backUntil = sight.at + FEINT_BACK_TICKS;
      this.replan();
      return -1;
    }
    const stroke = sight.strokeFor(this.stroke === "parry" ? "thrust" : this.stroke);
    if (this.stroke === "parry") {
      if (sight.gap(policy.foresight) <= rangeOf(stroke) - this.depth) return this.commit("parry");
    } else if (spareReach(sight, stroke, policy.foresight) >= this.depth) {
      return isCrowded(sight, stroke, 0) ? -1 : this.commit(this.stroke);
    }
    if (going) return policy.stepTicks > 0 && Math.floor(this.goingTicks++ / policy.stepTicks) % 2 ? 0 : 1;
    return running ? -1 : this.keepGap();
  }

  private punish(strokes: readonly AttackName[]): Move | null {
    const { sight } = this;
    let move: Move | null = null;
    for (const name of strokes) {
      const ticks = ticksToPunish(sight, name, PUNISH_MARGIN_METRES + this.depth - this.policy.depth);
      if (ticks === 0) return this.commit(name);
      if (ticks > 0) move = impactTick(sight, sight.advancePace) < 0 ? 1 : 0;
    }
    return move;
  }

  private keepGap(): Move {
    const { policy, intent } = this;
    const excess = this.sight.gap(0) - policy.holdGap;
    if (excess > (intent.move > 0 ? 0 : SPACING_SLACK_METRES)) return 1;
    return policy.givesGround && excess < (intent.move < 0 ? 0 : -SPACING_SLACK_METRES) ? -1 : 0;
  }
}
