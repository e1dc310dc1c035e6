import { strokeOf } from "../duel/strokes.ts";
import type { AttackName } from "../duel/terms.ts";
import type { AiState } from "./ai-state.ts";
import { strikesFrom } from "./choice.ts";
import { habitAfterBait, habitAfterStroke, habitMargin } from "./habits.ts";
import { isCrowded, rangeOf, spareReach, sureReach, walksIntoMeasure } from "./measure.ts";
import { OPTIONS } from "./plays.ts";
import type { Decision } from "./reflexes.ts";
import { QUICKEST_TICKS } from "./tuning.ts";

const STOP_THRUST = OPTIONS.coming.findIndex(({ play }) => play === "thrust");

/** Carries the chosen play one tick further. Null once it is over. */
export function pursue(ai: AiState): Decision | null {
  const { sight, engagement } = ai;
  const { situation, play } = engagement;
  if (situation === "coming" && sight.seen.foe.walk <= 0) return drop(ai);
  if (situation !== "close" && play !== "chase" && meansIt(ai)) return strikeNow(ai);
  if (situation !== "close" && play !== "parry" && play !== "stand" && walksOntoThePoint(ai)) {
    // Whatever the bot set out to do, it is the stop thrust that will have worked or failed.
    engagement.situation = "coming";
    engagement.option = STOP_THRUST;
    return finish(ai, "thrust");
  }
  switch (play) {
    case "thrust":
    case "sweep":
    case "lunge":
      return situation === "close" ? finish(ai, play) : attack(ai, play);
    case "chase":
      return chase(ai);
    case "parry":
      if (situation === "close" || isTimeToParry(ai)) return finish(ai, play);
      return situation === "going" ? 1 : 0;
    case "bait":
      return bait(ai);
    case "yield":
      return situation === "coming" ? -1 : backOff(ai, QUICKEST_TICKS - 1);
    case "stand":
      return situation === "coming" ? 0 : drop(ai);
  }
}

/** The foe is coming, is known to walk on or has followed a long retreat, and this is the moment for a stop thrust. */
function walksOntoThePoint(ai: AiState): boolean {
  const { sight, opponent, engagement, memory } = ai;
  if (sight.seen.foe.walk <= 0 || opponent.parrier) return false;
  const follows = engagement.play === "yield" && sight.at - engagement.beganAt > 2 * memory.reactionTicks;
  const expected = opponent.coming.walksOn && (opponent.coming.successRates[STOP_THRUST] ?? 0) >= 0;
  return (follows || expected) && isTimeToStop(ai) && !isCrowded(sight, sight.strokeFor("thrust"), 1);
}

/** The foe has walked into measure, and further than its feints go. */
function meansIt({ sight, opponent, personality }: AiState): boolean {
  const gap = sight.seen.foe.x - sight.seen.me.x;
  return (
    walksIntoMeasure(sight) &&
    (opponent.turnGap === 0 || gap < opponent.turnGap - personality.schooling.restSlack)
  );
}

/** The time for plans is over: whichever stroke suits the gap and the foe. */
function strikeNow(ai: AiState): Decision {
  const { sight, opponent } = ai;
  if (opponent.parrier) return spareReach(sight, sight.strokeFor("sweep"), 0) >= 0 ? finish(ai, "sweep") : 1;
  const comes = walksIntoMeasure(sight);
  // If the foe mostly thrusts, that blade is already on its way.
  if (comes && opponent.familiarity("thrust") > opponent.familiarity("sweep")) return finish(ai, "parry");
  const keepsComing = comes || (sight.seen.foe.walk > 0 && opponent.coming.walksOn);
  return finish(ai, isCrowded(sight, sight.strokeFor("thrust"), Number(keepsComing)) ? "sweep" : "thrust");
}

function attack(ai: AiState, name: AttackName): Decision {
  const { sight, memory, engagement, opponent } = ai;
  const stroke = sight.strokeFor(name);
  const nearest = Math.max(stroke.minReach, sight.rules.MIN_GAP + sight.advancePace);
  if (sight.gap(0) < nearest) return strikeNow(ai);
  if (engagement.situation === "coming") {
    if (name === "thrust" && !isTimeToStop(ai)) return 0;
    return spareReach(sight, stroke, 1) >= memory.margin ? finish(ai, name) : 0;
  }
  // There is no harm in going deep against a parrier, so the sweep waits until the foe cannot step out of it.
  if (name === "sweep" && opponent.parrier) return sureReach(sight, stroke) >= 0 ? finish(ai, name) : 1;
  const foresight = sight.seen.foe.walk > 0 ? opponent.trust : 1;
  const margin = habitMargin(ai) ?? memory.margin + (name === "lunge" ? 0 : memory.deeper);
  return spareReach(sight, stroke, foresight) >= margin ? finish(ai, name) : 1;
}

/** Walks on until a thrust would land even on a foe in retreat, or the foe is seen to be standing in measure. */
function chase(ai: AiState): Decision {
  const { sight, memory } = ai;
  const { foe, me } = sight.seen;
  const thrust = sight.strokeFor("thrust");
  const caught = sureReach(sight, thrust) >= memory.margin;
  const stands = foe.walk >= 0 && foe.x - me.x <= thrust.reach;
  const tooNear = sight.gap(ai.opponent.trust) < thrust.minReach + sight.advancePace;
  return caught || stands || tooNear ? strikeNow(ai) : 1;
}

/** Against a parrier the bait goes as deep as it takes to draw the parry. */
function bait(ai: AiState): Decision {
  const { sight, memory, personality, engagement } = ai;
  const { baitGap, restSlack, stepTicks } = personality.schooling;
  const { going } = ai.opponent;
  const drawsAt =
    ai.opponent.parrier && going.gapOf("parry") > 0 ? going.gapOf("parry") - restSlack : baitGap;
  const turnAt = Math.max(Math.min(baitGap, drawsAt) - memory.margin, sight.rules.MIN_GAP + restSlack);
  // A foe who thrusts at a pursuer may have stopped already, unseen, so the retreat is not counted on.
  const foresight = sight.seen.foe.walk < 0 ? 1 - going.share("thrust") : 1;
  if (sight.at - engagement.beganAt < stepTicks || sight.gap(foresight) > turnAt) return 1;
  habitAfterBait(ai);
  return backOff(ai, memory.reactionTicks + QUICKEST_TICKS);
}

function backOff(ai: AiState, watchTicks: number): Decision {
  ai.memory.backUntil = ai.sight.at + ai.personality.schooling.backTicks;
  return finish(ai, -1, watchTicks);
}

/** A stop thrust waits as long as it can, for a feint to show itself. */
function isTimeToStop(ai: AiState): boolean {
  const { sight, personality } = ai;
  return sight.gap(1) <= strikesFrom(ai) + sight.advancePace * personality.schooling.earlyTicks;
}

/** A parry on the pattern is left as late as will still cover the stroke expected, so that a feint may show itself. */
function isTimeToParry({ sight, opponent, engagement, personality }: AiState): boolean {
  const model = opponent[engagement.situation];
  const name = model.expectsLunge ? "lunge" : "thrust";
  const stroke = strokeOf(name, false, sight.rules);
  const foeGap = Math.max(model.gapOf(name) || rangeOf(stroke), rangeOf(sight.strokeFor("sweep")));
  const ticksAgo = Math.max(1, stroke.windupTicks - personality.schooling.earlyTicks);
  const began = Math.max(sight.seen.tick, sight.at - ticksAgo);
  const nearest = sight.rules.MIN_GAP + sight.advancePace;
  return sight.foeX(began, 1) - sight.myX(began) <= Math.max(foeGap, nearest);
}

/** Ends the play. For `watchTicks` more, what the foe begins still counts as unprompted. */
function finish(ai: AiState, decision: Decision, watchTicks = QUICKEST_TICKS - 1): Decision {
  const { sight, memory, engagement, personality, random } = ai;
  engagement.afoot = false;
  engagement.watchUntil = sight.at + watchTicks;
  if (typeof decision === "string") habitAfterStroke(ai, decision);
  memory.thinkLeft = personality.thinkTicks(sight.seen.ground, sight.at, random);
  return decision;
}

/** The moment has passed with nothing done. */
function drop({ sight, engagement, opponent, personality }: AiState): null {
  const { foe, me } = sight.seen;
  const { baitGap, restSlack, learning } = personality.schooling;
  engagement.afoot = false;
  engagement.watchUntil = sight.seen.tick;
  // A shuffle well out of distance says nothing of the foe's real approaches.
  if (engagement.unread && foe.x - me.x > baitGap + restSlack) {
    opponent.noteApproach(false, learning);
    engagement.unread = false;
    engagement.unsettled = false;
  }
  return null;
}
