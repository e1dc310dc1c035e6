import type { Move } from "../duel/terms.ts";
import type { AiState } from "./ai-state.ts";
import { engage, isPassive, mustAttack } from "./choice.ts";
import { isProud } from "./habits.ts";
import { rangeOf, spareReach } from "./measure.ts";
import { pursue } from "./pursuit.ts";
import type { Decision } from "./reflexes.ts";

/** The fencing of two free fencers, where nothing can be done on sight and all is spacing and guesswork. */
export function manoeuvre(ai: AiState): Decision {
  const { sight, memory, engagement, personality } = ai;

  memory.patienceLeft--;
  memory.thinkLeft -= isPressed(ai) ? personality.schooling.hurry : 1;
  const decision = engagement.afoot ? pursue(ai) : null;
  if (decision !== null) return decision;

  const backing = sight.at < memory.backUntil;
  if (sight.seen.foe.walk > 0 && sight.gap(1) <= alarmGap(ai)) {
    memory.foeStirredAt = sight.at;
    engage(ai, "coming");
  } else if (backing) {
    return -1;
  } else if (isClose(ai) && !mustAttack(ai)) {
    engage(ai, "close");
  } else if (memory.thinkLeft <= 0 || (memory.patienceLeft <= 0 && isPassive(ai)) || isClose(ai)) {
    engage(ai, "going");
  } else {
    return keepGap(ai);
  }
  return pursue(ai) ?? 0;
}

function isClose({ sight, memory }: AiState): boolean {
  const thrust = sight.strokeFor("thrust");
  return spareReach(sight, thrust, 1) >= memory.margin && sight.gap(0) <= rangeOf(thrust);
}

/** The foe has crept so near that whoever starts first will land first. */
function isPressed({ sight, personality }: AiState): boolean {
  const { foe, me } = sight.seen;
  return (
    foe.walk >= 0 &&
    me.walk <= 0 &&
    foe.x - me.x < personality.schooling.baitGap + personality.schooling.restSlack
  );
}

/** The gap at which an oncoming foe has to be dealt with. */
function alarmGap({ sight, opponent }: AiState): number {
  const thrust = sight.strokeFor("thrust");
  const stopHit = rangeOf(thrust) + sight.advancePace * (thrust.windupTicks + 1);
  return opponent.coming.expectsLunge ? Math.max(stopHit, opponent.coming.gapOf("lunge")) : stopHit;
}

/** Holds the resting gap with a person's restless feet: a little in, a little out. */
function keepGap(ai: AiState): Move {
  const { sight, memory, personality, random } = ai;
  const { restSlack, stepTicks, driftTicks } = personality.schooling;
  if (sight.at >= memory.driftUntil) {
    memory.drift = random.between(-restSlack, restSlack);
    memory.driftUntil = sight.at + driftTicks * random.between(0.5, 1.5);
  }
  if (sight.at - memory.movedAt < stepTicks) return memory.move;
  const gap = sight.gap(sight.seen.foe.walk > 0 ? 1 : 0);
  const excess = gap - personality.restGap(sight.seen.ground) - (isProud(ai) ? 0 : memory.drift);
  if (excess > (memory.move > 0 ? 0 : restSlack)) return 1;
  return excess < (memory.move < 0 ? 0 : -restSlack) && sight.room > 0 ? -1 : 0;
}
