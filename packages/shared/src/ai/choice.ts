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
  engagement.yielded = false;
  engagement.unread = true;
  engagement.unsettled = total > 0 && !forced;
  thoughts.reactionTicks = temper.reactionTicks(random);
  thoughts.margin = temper.margin(sight.seen.ground, random);
}

export const isPassive = ({ sight, thoughts, temper }: Wits): boolean =>
  sight.at - thoughts.foeStirredAt > temper.schooling.passiveTicks;

/** A bait shows what the foe does when approached, at little risk: a skilled fencer asks before he commits. */
const curiosity = ({ temper, reading }: Wits): number =>
  temper.schooling.curiosity * temper.skill * reading.going.ignorance;

/** How far the ground and the moment allow a play. */
function fitness(wits: Wits, setting: Setting, play: Play): number {
  const { sight, thoughts, reading, temper } = wits;
  if (play === "yield") return Number(sight.room > temper.schooling.backTicks * sight.retreatPace);
  if (setting === "going") {
    const attack = play !== "bait" && play !== "parry";
    if (thoughts.patienceLeft > 0) return play === "bait" ? 1 + curiosity(wits) : Number(!isPassive(wits));
    // Out of patience, he goes for the touch, unless going in has been meeting a blade.
    return attack
      ? 1
      : reading.going.share("thrust") + reading.going.share("lunge") + reading.going.share("parry");
  }
  if (play === "stand") return 1;
  const thrust = sight.strokeFor("thrust");
  if (setting === "close") {
    if (play === "sweep") return Number(spareReach(sight, sight.strokeFor(play), 0) >= 0);
    return Number(!isCrowded(sight, thrust, 1));
  }
  if (play === "parry") return 1;
  if (play === "sweep") return Number(reading.parrier);
  if (play === "lunge" && sight.gap(1) < rangeOf(thrust)) return 0;
  // A stop hit takes skill, and must begin before the foe's own stroke does.
  const { coming } = reading;
  const walksOn = coming.share("sweep") > coming.share("thrust");
  const hisGap = walksOn ? thrust.minReach : coming.gapOf("thrust") || rangeOf(thrust);
  const ticksAhead = (sight.gap(1) - hisGap) / sight.advancePace;
  const slowerTicks = sight.strokeFor(play === "lunge" ? play : "thrust").windupTicks - thrust.windupTicks;
  return ticksAhead > slowerTicks + 1 ? reading.trust * temper.skill : 0;
}
