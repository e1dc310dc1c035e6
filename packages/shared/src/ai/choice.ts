import { habitPlay } from "./habits.ts";
import { isCrowded, rangeOf, spareReach } from "./measure.ts";
import type { Play, Setting } from "./plays.ts";
import { learnDeed } from "./watch.ts";
import type { Wits } from "./wits.ts";

/** Begins an engagement, with a play drawn by taste, the foe's pattern and what has worked. */
export function engage(wits: Wits, setting: Setting): void {
  const { engagement, reading, temper, thoughts, sight, random } = wits;
  if (engagement.unread && !engagement.afoot) learnDeed(wits);
  const lessons = reading[setting];
  const forced = habitPlay(wits, setting);
  let total = 0;
  engagement.play = "stand";
  for (let at = 0; at < lessons.options.length; at++) {
    const option = lessons.options[at];
    if (!option) break;
    const weight = forced
      ? Number(option.play === forced)
      : temper.taste(option.play) *
        fitness(wits, setting, option.play) *
        temper.sway(reading.prospect(lessons, option), lessons.records[at] ?? 0);
    total += weight;
    if (random.next() * total >= weight) continue;
    engagement.play = option.play;
    engagement.option = at;
  }
  engagement.setting = setting;
  engagement.beganAt = sight.at;
  engagement.watchUntil = Infinity;
  engagement.afoot = true;
  engagement.footwork = "wait";
  engagement.unread = true;
  engagement.unsettled = total > 0 && !forced;
  thoughts.reactionTicks = temper.reactionTicks(random);
  thoughts.margin = temper.margin(sight.seen.ground, random);
}

export const isPassive = ({ sight, thoughts, temper }: Wits): boolean =>
  sight.at - thoughts.foeStirredAt > temper.schooling.passiveTicks;

/** Long out of patience, only attacks are left to him, however badly they have fared. This keeps bouts from stalling. */
export function mustAttack({ thoughts, temper, sight }: Wits): boolean {
  const { patienceTicks, longPhraseTicks } = temper.schooling;
  // Patience runs only while he is free, and he may have kept himself busy with parries.
  return thoughts.patienceLeft < -patienceTicks || sight.at - sight.seen.stateSince > longPhraseTicks;
}

/** A bait shows what the foe does when approached, at little risk: a skilled fencer asks before he commits. */
const curiosity = ({ temper, reading, sight }: Wits): number =>
  temper.schooling.curiosity *
  temper.skill *
  (reading.going.ignorance + temper.reserve(sight.seen.ground, sight.at));

/** How far the ground and the moment allow a play. */
function fitness(wits: Wits, setting: Setting, play: Play): number {
  const { sight, thoughts, reading, temper } = wits;
  if (play === "yield") return Number(sight.room > temper.schooling.backTicks * sight.retreatPace);
  if (setting === "going") {
    if (mustAttack(wits)) return Number(play !== "bait" && play !== "parry");
    if (thoughts.patienceLeft > 0) return play === "bait" ? 1 + curiosity(wits) : Number(!isPassive(wits));
    // Out of patience, he goes for the touch, though he may probe a little longer.
    if (play !== "bait" && play !== "parry") return 1;

    if (play === "bait") return (1 + curiosity(wits)) * temper.schooling.lateBait;
    return reading.going.share("thrust") + reading.going.share("lunge");
  }
  if (play === "stand") return 1;
  const thrust = sight.strokeFor("thrust");
  if (setting === "close") {
    if (play === "sweep") return Number(spareReach(sight, sight.strokeFor(play), 0) >= 0);
    return Number(!isCrowded(sight, thrust, 1));
  }
  if (play === "parry") return 1;
  if (play === "sweep") return Number(reading.parrier);
  if (play === "lunge" && isCrowded(sight, sight.strokeFor(play), 1)) return 0;
  // A stop hit takes skill, and must begin before the foe's own stroke does.
  const slowerTicks = sight.strokeFor(play === "lunge" ? play : "thrust").windupTicks - thrust.windupTicks;
  if (sight.gap(1) - strikesFrom(wits) <= sight.advancePace * (slowerTicks + 1)) return 0;
  if (play === "thrust" && reading.coming.walksOn) return temper.skill;
  return temper.skill * reading.trust * (1 - temper.reserve(sight.seen.ground, sight.at));
}

/** The gap at which it is too late to stop an oncoming foe: he will have thrust, turned back, or got inside the point. */
export function strikesFrom({ sight, reading, temper }: Wits): number {
  const thrust = sight.strokeFor("thrust");
  const inside = thrust.minReach + (sight.advancePace + thrust.metresPerTick) * (thrust.windupTicks + 1);
  return reading.coming.walksOn
    ? Math.max(inside, reading.turnGap + sight.advancePace * temper.schooling.earlyTicks)
    : Math.max(inside, reading.coming.gapOf("thrust") || rangeOf(thrust));
}
