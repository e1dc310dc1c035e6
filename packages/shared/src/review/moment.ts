import { CHOICES, type Choice } from "../bots/index.ts";
import type { Rules } from "../duel/rules.ts";
import type { Simulation } from "../duel/simulation.ts";
import { strokeOf } from "../duel/strokes.ts";
import { type AttackName, isAttack, type Seat, TICK_RATE } from "../duel/terms.ts";
import { type Decision, GLANCE_TICKS, isStroke, sharesOf } from "./decisions.ts";
import type { Doubt } from "./doubts.ts";

export type MomentKind =
  /** An attack from beyond its range, or from inside it. */
  | "too-far"
  | "too-close"
  /** Any other stroke that was a poor bet. */
  | "stroke"
  | "missed-riposte"
  | "missed-opening"
  | "footwork";

/** A mistake, as it is shown. `gap` and `foe` are as the fencer could have seen them, a quarter of a second late. */
export interface Moment extends Pick<Decision, "gap" | "foe"> {
  seat: Seat;
  kind: MomentKind;
  /** Its first and last tick, which are the same for a stroke. */
  tick: number;
  lastTick: number;
  /** The last position that could have been seen. */
  seenTick: number;
  /** Where to take over to face the same choice, if the foe fences as recorded up to `seenTick`. */
  retryTick: number;
  did: Choice;
  /** The stroke touched, or stopped a blade. That is told, and changes nothing else. */
  cameOff: boolean;
  /** What good play most often does in its place. */
  better: Choice;
  /** How often good play makes each choice within a quarter of a second. They add up to 1. */
  shares: Record<Choice, number>;
  /** The expected loss, in posts and as a part of the chance of winning. */
  posts: number;
  chance: number;
}

/** A retry begins this long before the choice. A missed chance is retried from when it was seen, so that it is sure to be there. */
const RETRY_LEAD_TICKS = 3 * GLANCE_TICKS;

function rangeFault(attack: AttackName, { gap, foe, canRiposte }: Decision, rules: Rules): MomentKind {
  const { reach, minReach, metresPerTick, windupTicks, activeTicks } = strokeOf(attack, canRiposte, rules);
  if (gap < minReach) return "too-close";
  const strokeTicks = windupTicks + activeTicks;
  const closing = foe.walk > 0 ? (rules.WALK_SPEED * (GLANCE_TICKS + strokeTicks)) / TICK_RATE : 0;
  const isFoeComing = isAttack(foe.action) && !foe.isOpen;
  return gap - closing > reach + metresPerTick * strokeTicks && !isFoeComing ? "too-far" : "stroke";
}

function kindOf(decision: Decision, rules: Rules): MomentKind {
  const better = betterThan(decision);
  const { choice, canRiposte, foe } = decision;
  if (isAttack(choice)) return rangeFault(choice, decision, rules);
  if (!isAttack(better) && better !== "forward") return choice === "parry" ? "stroke" : "footwork";
  if (canRiposte) return "missed-riposte";
  if (foe.isOpen) return "missed-opening";
  return choice === "parry" ? "stroke" : "footwork";
}

function betterThan(decision: Decision): Choice {
  const shares = sharesOf(decision);
  const others = CHOICES.filter((choice) => choice !== decision.choice);
  return others.reduce((best, choice) => (shares[choice] > shares[best] ? choice : best));
}

/** Equal for two doubts that have the same lesson. */
export function lessonOf({ oddest }: Doubt, rules: Rules): string {
  const kind = kindOf(oddest, rules);
  return isStroke(oddest.choice) ? `${kind} ${oddest.choice}` : kind;
}

/** Whether the stroke of a doubt did what it was meant to, by the whole bout's exchanges. */
function cameOff(
  { tick, oddest: { choice } }: Doubt,
  seat: Seat,
  { exchanges, tuning }: Simulation,
): boolean {
  if (choice !== "parry" && !isAttack(choice)) return false;
  const { windupTicks, activeTicks } = strokeOf(choice, false, tuning);
  return exchanges
    .filter((one) => one.tick > tick && one.tick <= tick + windupTicks + activeTicks)
    .some((one) => one.verdict === (one.seat === seat ? "TOUCH" : "PARRIED"));
}

/** `stake` is the part of the chance of winning that hung on a post just then. `bout` has been played to its end. */
export function momentOf(doubt: Doubt, seat: Seat, posts: number, stake: number, bout: Simulation): Moment {
  const { tick, lastTick, oddest } = doubt;
  const { choice: did, gap, foe } = oddest;
  const kind = kindOf(oddest, bout.tuning);
  const isChance = kind === "missed-riposte" || kind === "missed-opening";
  const seenTick = Math.max(0, tick - GLANCE_TICKS + 1);
  const ticks = {
    tick,
    lastTick,
    seenTick,
    retryTick: isChance ? seenTick : Math.max(0, tick - RETRY_LEAD_TICKS),
  };
  const advice = { better: betterThan(oddest), shares: sharesOf(oddest) };
  const cost = { posts, chance: posts * stake };
  return { seat, kind, ...ticks, did, gap, foe, ...advice, ...cost, cameOff: cameOff(doubt, seat, bout) };
}
