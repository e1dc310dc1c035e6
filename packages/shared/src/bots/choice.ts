import type { AiState } from "./ai-state.ts";
import { habitPlay } from "./habits.ts";
import { isCrowded, rangeOf, spareReach } from "./measure.ts";
import type { Play, Situation } from "./plays.ts";
import { learnReply } from "./watch.ts";

/** Begins an engagement, with a play drawn by taste, the foe's pattern and what has worked. */
export function engage(ai: AiState, situation: Situation): void {
  const { engagement, opponent, personality, memory, sight, random } = ai;
  if (engagement.unread && !engagement.afoot) learnReply(ai);
  const model = opponent[situation];
  const forced = habitPlay(ai, situation);
  let total = 0;
  engagement.play = "stand";
  for (let at = 0; at < model.options.length; at++) {
    const option = model.options[at];
    if (!option) break;
    const weight = forced
      ? Number(option.play === forced)
      : personality.taste(option.play) *
        fitness(ai, situation, option.play) *
        personality.sway(opponent.prospect(model, option), model.successRates[at] ?? 0);
    total += weight;
    if (random.next() * total >= weight) continue;
    engagement.play = option.play;
    engagement.option = at;
  }
  engagement.situation = situation;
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

/** Long out of patience, the bot can only attack, however badly they have fared. This keeps bouts from stalling. */
export function mustAttack({ memory, personality, sight }: AiState): boolean {
  const { patienceTicks, longPhraseTicks } = personality.schooling;
  // Patience runs only while the bot is free, and it may have kept itself busy with parries.
  return memory.patienceLeft < -patienceTicks || sight.at - sight.seen.stateSince > longPhraseTicks;
}

/** A bait shows what the foe does when approached, at little risk: a skilled fencer tries one before committing. */
const curiosity = ({ personality, opponent, sight }: AiState): number =>
  personality.schooling.curiosity *
  personality.skill *
  (opponent.going.ignorance + personality.reserve(sight.seen.ground, sight.at));

/** How far the ground and the moment allow a play. */
function fitness(ai: AiState, situation: Situation, play: Play): number {
  const { sight, memory, opponent, personality } = ai;
  if (play === "yield") return Number(sight.room > personality.schooling.backTicks * sight.retreatPace);
  if (situation === "going") {
    if (mustAttack(ai)) return Number(play !== "bait" && play !== "parry");
    if (memory.patienceLeft > 0) return play === "bait" ? 1 + curiosity(ai) : Number(!isPassive(ai));
    // Out of patience, the bot goes for the touch, though it may probe a little longer.
    if (play !== "bait" && play !== "parry") return 1;

    if (play === "bait") return (1 + curiosity(ai)) * personality.schooling.lateBait;
    return opponent.going.share("thrust") + opponent.going.share("lunge");
  }
  if (play === "stand") return 1;
  const thrust = sight.strokeFor("thrust");
  if (situation === "close") {
    if (play === "sweep") return Number(spareReach(sight, sight.strokeFor(play), 0) >= 0);
    return Number(!isCrowded(sight, thrust, 1));
  }
  if (play === "parry") return 1;
  if (play === "sweep") return Number(opponent.parrier);
  if (play === "lunge" && isCrowded(sight, sight.strokeFor(play), 1)) return 0;
  // A stop hit takes skill, and must begin before the foe's own stroke does.
  const slowerTicks = sight.strokeFor(play === "lunge" ? play : "thrust").windupTicks - thrust.windupTicks;
  if (sight.gap(1) - strikesFrom(ai) <= sight.advancePace * (slowerTicks + 1)) return 0;
  if (play === "thrust" && opponent.coming.walksOn) return personality.skill;
  return personality.skill * opponent.trust * (1 - personality.reserve(sight.seen.ground, sight.at));
}

/** The gap at which it is too late to stop an oncoming foe, who will have thrust, turned back, or got inside the point. */
export function strikesFrom({ sight, opponent, personality }: AiState): number {
  const thrust = sight.strokeFor("thrust");
  const inside = thrust.minReach + (sight.advancePace + thrust.metresPerTick) * (thrust.windupTicks + 1);
  return opponent.coming.walksOn
    ? Math.max(inside, opponent.turnGap + sight.advancePace * personality.schooling.earlyTicks)
    : Math.max(inside, opponent.coming.gapOf("thrust") || rangeOf(thrust));
}
