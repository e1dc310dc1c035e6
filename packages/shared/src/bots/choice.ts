import type { AiState } from "./ai-state.ts";
import { habitPlay } from "./habits.ts";
import { isCrowded, rangeOf, spareReach } from "./measure.ts";
import type { Play, Situation } from "./plays.ts";
import { learnDeed } from "./watch.ts";

/** Begins an engagement, with a play drawn by taste, the foe's pattern and what has worked. */
export function engage(wits: AiState, setting: Situation): void {
  const { engagement, opponent, personality, memory, sight, random } = wits;
  if (engagement.unread && !engagement.afoot) learnDeed(wits);
  const lessons = opponent[setting];
  const forced = habitPlay(wits, setting);
  let total = 0;
  engagement.play = "stand";
  for (let at = 0; at < lessons.options.length; at++) {
    const option = lessons.options[at];
    if (!option) break;
    const weight = forced
      ? Number(option.play === forced)
      : personality.taste(option.play) *
        fitness(wits, setting, option.play) *
        personality.sway(opponent.prospect(lessons, option), lessons.successRates[at] ?? 0);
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
  memory.reactionTicks = personality.reactionTicks(random);
  memory.margin = personality.margin(sight.seen.ground, random);
}

export const isPassive = ({ sight, memory, personality }: AiState): boolean =>
  sight.at - memory.foeStirredAt > personality.schooling.passiveTicks;

/** Long out of patience, only attacks are left to him, however badly they have fared. This keeps bouts from stalling. */
export function mustAttack({ memory, personality, sight }: AiState): boolean {
  const { patienceTicks, longPhraseTicks } = personality.schooling;
  // Patience runs only while he is free, and he may have kept himself busy with parries.
  return memory.patienceLeft < -patienceTicks || sight.at - sight.seen.stateSince > longPhraseTicks;
}

/** A bait shows what the foe does when approached, at little risk: a skilled fencer asks before he commits. */
const curiosity = ({ personality, opponent, sight }: AiState): number =>
  personality.schooling.curiosity *
  personality.skill *
  (opponent.going.ignorance + personality.reserve(sight.seen.ground, sight.at));

/** How far the ground and the moment allow a play. */
function fitness(wits: AiState, setting: Situation, play: Play): number {
  const { sight, memory, opponent, personality } = wits;
  if (play === "yield") return Number(sight.room > personality.schooling.backTicks * sight.retreatPace);
  if (setting === "going") {
    if (mustAttack(wits)) return Number(play !== "bait" && play !== "parry");
    if (memory.patienceLeft > 0) return play === "bait" ? 1 + curiosity(wits) : Number(!isPassive(wits));
    // Out of patience, he goes for the touch, though he may probe a little longer.
    if (play !== "bait" && play !== "parry") return 1;

    if (play === "bait") return (1 + curiosity(wits)) * personality.schooling.lateBait;
    return opponent.going.share("thrust") + opponent.going.share("lunge");
  }
  if (play === "stand") return 1;
  const thrust = sight.strokeFor("thrust");
  if (setting === "close") {
    if (play === "sweep") return Number(spareReach(sight, sight.strokeFor(play), 0) >= 0);
    return Number(!isCrowded(sight, thrust, 1));
  }
  if (play === "parry") return 1;
  if (play === "sweep") return Number(opponent.parrier);
  if (play === "lunge" && isCrowded(sight, sight.strokeFor(play), 1)) return 0;
  // A stop hit takes skill, and must begin before the foe's own stroke does.
  const slowerTicks = sight.strokeFor(play === "lunge" ? play : "thrust").windupTicks - thrust.windupTicks;
  if (sight.gap(1) - strikesFrom(wits) <= sight.advancePace * (slowerTicks + 1)) return 0;
  if (play === "thrust" && opponent.coming.walksOn) return personality.skill;
  return personality.skill * opponent.trust * (1 - personality.reserve(sight.seen.ground, sight.at));
}

/** The gap at which it is too late to stop an oncoming foe: he will have thrust, turned back, or got inside the point. */
export function strikesFrom({ sight, opponent, personality }: AiState): number {
  const thrust = sight.strokeFor("thrust");
  const inside = thrust.minReach + (sight.advancePace + thrust.metresPerTick) * (thrust.windupTicks + 1);
  return opponent.coming.walksOn
    ? Math.max(inside, opponent.turnGap + sight.advancePace * personality.schooling.earlyTicks)
    : Math.max(inside, opponent.coming.gapOf("thrust") || rangeOf(thrust));
}
