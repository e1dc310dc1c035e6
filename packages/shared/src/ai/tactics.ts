import type { Move } from "../duel/terms.ts";
import { engage, isPassive, mustAttack } from "./choice.ts";

import { isProud } from "./habits.ts";
import { rangeOf, spareReach } from "./measure.ts";
import { pursue } from "./pursuit.ts";
import type { Decision } from "./reflexes.ts";
import type { Wits } from "./wits.ts";

/** The fencing of two free fencers, where nothing can be done on sight and all is spacing and guesswork. */
export function manoeuvre(wits: Wits): Decision {
  const { sight, thoughts, engagement, temper } = wits;

  thoughts.patienceLeft--;
  thoughts.thinkLeft -= isPressed(wits) ? temper.schooling.hurry : 1;
  const decision = engagement.afoot ? pursue(wits) : null;
  if (decision !== null) return decision;

  const backing = sight.at < thoughts.backUntil;
  if (sight.seen.foe.walk > 0 && sight.gap(1) <= alarmGap(wits)) {
    thoughts.foeStirredAt = sight.at;
    engage(wits, "coming");
  } else if (backing) {
    return -1;
  } else if (isClose(wits) && !mustAttack(wits)) {
    engage(wits, "close");
  } else if (thoughts.thinkLeft <= 0 || (thoughts.patienceLeft <= 0 && isPassive(wits)) || isClose(wits)) {
    engage(wits, "going");
  } else {
    return keepGap(wits);
  }
  return pursue(wits) ?? 0;
}

function isClose({ sight, thoughts }: Wits): boolean {
  const thrust = sight.strokeFor("thrust");
  return spareReach(sight, thrust, 1) >= thoughts.margin && sight.gap(0) <= rangeOf(thrust);
}

/** The foe has crept so near that whoever starts first will land first. */
function isPressed({ sight, temper }: Wits): boolean {
  const { foe, me } = sight.seen;
  return (
    foe.walk >= 0 && me.walk <= 0 && foe.x - me.x < temper.schooling.baitGap + temper.schooling.restSlack
  );
}

/** The gap at which an oncoming foe has to be dealt with. */
function alarmGap({ sight, reading }: Wits): number {
  const thrust = sight.strokeFor("thrust");
  const stopHit = rangeOf(thrust) + sight.advancePace * (thrust.windupTicks + 1);
  return reading.coming.expectsLunge ? Math.max(stopHit, reading.coming.gapOf("lunge")) : stopHit;
}

/** Holds the resting gap with a person's restless feet: a little in, a little out. */
function keepGap(wits: Wits): Move {
  const { sight, thoughts, temper, random } = wits;
  const { restSlack, stepTicks, driftTicks } = temper.schooling;
  if (sight.at >= thoughts.driftUntil) {
    thoughts.drift = random.between(-restSlack, restSlack);
    thoughts.driftUntil = sight.at + driftTicks * random.between(0.5, 1.5);
  }
  if (sight.at - thoughts.movedAt < stepTicks) return thoughts.move;
  const gap = sight.gap(sight.seen.foe.walk > 0 ? 1 : 0);
  const excess = gap - temper.restGap(sight.seen.ground) - (isProud(wits) ? 0 : thoughts.drift);
  if (excess > (thoughts.move > 0 ? 0 : restSlack)) return 1;
  return excess < (thoughts.move < 0 ? 0 : -restSlack) && sight.room > 0 ? -1 : 0;
}
