import { strokeOf } from "../duel/strokes.ts";
import type { Move } from "../duel/terms.ts";
import { engage, isPassive } from "./choice.ts";
import { habitAfterBait, habitLunges } from "./habits.ts";
import { isCrowded, rangeOf, spareReach } from "./measure.ts";
import { QUICKEST_TICKS } from "./neighbours.ts";
import type { Decision } from "./reflexes.ts";
import type { Wits } from "./wits.ts";

/** The fencing of two free fencers, where nothing can be done on sight and all is spacing and guesswork. */
export function manoeuvre(wits: Wits): Decision {
  const { sight, thoughts, engagement } = wits;
  if (habitLunges(wits)) return "lunge";
  thoughts.patienceLeft--;
  const decision = engagement.afoot ? pursue(wits) : null;
  if (decision !== null) return decision;

  const backing = sight.at < thoughts.backUntil;
  const thrust = sight.strokeFor("thrust");
  if (!backing && sight.gap(0) <= rangeOf(thrust) && spareReach(sight, thrust, 1) >= 0) {
    engage(wits, "close");
  } else if (sight.seen.foe.walk > 0 && sight.gap(1) <= alarmGap(wits)) {
    thoughts.foeStirredAt = sight.at;
    engage(wits, "coming");
  } else if (backing) {
    return -1;
  } else if (--thoughts.thinkLeft <= 0 || (thoughts.patienceLeft === 0 && isPassive(wits))) {
    engage(wits, "going");
  } else {
    return keepGap(wits);
  }
  return pursue(wits) ?? 0;
}

const expectsLunge = ({ reading, engagement }: Wits, setting = engagement.setting): boolean =>
  reading[setting].share("lunge") > reading[setting].share("thrust") + reading[setting].share("wait");

/** The gap at which an oncoming foe has to be dealt with. */
function alarmGap(wits: Wits): number {
  const { sight, reading } = wits;
  const thrust = sight.strokeFor("thrust");
  const stopHit = rangeOf(thrust) + sight.advancePace * (thrust.windupTicks + 1);
  return expectsLunge(wits, "coming") ? Math.max(stopHit, reading.coming.gapOf("lunge")) : stopHit;
}

/** Carries the chosen play one tick further. Null once it is over. */
function pursue(wits: Wits): Decision | null {
  const { sight, thoughts, engagement, temper } = wits;
  const { setting, play } = engagement;
  const age = sight.at - engagement.beganAt;
  if (setting === "coming" && sight.seen.foe.walk <= 0) return finish(wits, null, 0);
  if (age > temper.schooling.passiveTicks * 4) return finish(wits, null, 0);
  const onward = setting === "going" ? 1 : 0;
  switch (play) {
    case "thrust":
    case "sweep":
    case "lunge": {
      const stroke = sight.strokeFor(play);
      if (setting === "close") return finish(wits, play);
      if (spareReach(sight, stroke, 1) < thoughts.margin) return onward;
      return isCrowded(sight, stroke, 0) ? finish(wits, null, 0) : finish(wits, play);
    }
    case "parry":
      if (setting === "close" || isTimeToParry(wits)) return finish(wits, play);
      return setting === "going" && sight.gap(1) > rangeOf(sight.strokeFor("sweep")) ? 1 : 0;
    case "bait":
      if (age < temper.schooling.stepTicks || sight.gap(1) > temper.schooling.baitGap - thoughts.margin)
        return 1;
      thoughts.backUntil = sight.at + temper.schooling.backTicks;
      habitAfterBait(wits);
      return finish(wits, -1, thoughts.reactionTicks + QUICKEST_TICKS);
    case "yield":
      if (setting === "coming") return sight.room > 0 && !inReach(wits) ? -1 : finish(wits, null, 0);
      thoughts.backUntil = sight.at + temper.schooling.backTicks;
      return finish(wits, -1);
    case "stand":
      return setting !== "coming" || inReach(wits) ? finish(wits, null, 0) : 0;
  }
}

/** The foe has been seen inside thrusting range, and is not merely expected there. */
const inReach = ({ sight }: Wits): boolean => sight.gap(0) <= rangeOf(sight.strokeFor("thrust"));

/** A parry on the pattern is left as late as will still cover the stroke expected, so that a feint may show itself. */
function isTimeToParry(wits: Wits): boolean {
  const { sight, reading, engagement, thoughts } = wits;
  const name = expectsLunge(wits) ? "lunge" : "thrust";
  const stroke = strokeOf(name, false, sight.rules);
  const hisGap = reading[engagement.setting].gapOf(name) || rangeOf(stroke);
  const began = Math.max(sight.seen.tick, sight.at - Math.ceil(stroke.windupTicks / 2));
  const gap = sight.foeX(began, 1) - sight.myX(began);
  return gap <= Math.max(hisGap - thoughts.margin, rangeOf(sight.strokeFor("sweep")) + sight.advancePace);
}

/** Ends the play. For `watchTicks` more, what the foe begins still counts as his own idea. */
function finish<D extends Decision | null>(wits: Wits, decision: D, watchTicks = QUICKEST_TICKS - 1): D {
  const { sight, thoughts, engagement, temper, random } = wits;
  engagement.afoot = false;
  engagement.watchUntil = decision === null ? sight.seen.tick : sight.at + watchTicks;
  if (decision !== null) thoughts.thinkLeft = temper.thinkTicks(sight.seen.ground, random);
  return decision;
}

/** Holds the resting gap with a person's restless feet: a little in, a little out. */
function keepGap({ sight, thoughts, temper, random }: Wits): Move {
  const { restSlack, stepTicks, thinkTicks } = temper.schooling;
  if (sight.at >= thoughts.driftUntil) {
    thoughts.drift = random.between(-restSlack, restSlack);
    thoughts.driftUntil = sight.at + thinkTicks * random.between(0.3, 0.9);
  }
  if (sight.at - thoughts.movedAt < stepTicks) return thoughts.move;
  const excess =
    sight.gap(sight.seen.foe.walk > 0 ? 1 : 0) - temper.restGap(sight.seen.ground) - thoughts.drift;
  if (excess > (thoughts.move > 0 ? 0 : restSlack)) return 1;
  return excess < (thoughts.move < 0 ? 0 : -restSlack) && sight.room > 0 ? -1 : 0;
}
