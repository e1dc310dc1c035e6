import type { ActionName } from "../duel/terms.ts";
import type { AiState } from "./ai-state.ts";
import { wholeTicks } from "./glimpse.ts";
import type { Play, Situation } from "./plays.ts";
import type { Habit } from "./tuning.ts";

/*
 * Each habit is certain once it is set off, so that it can be found. Once a bout is under way it is set off only by the
 * neighbour's own success, so that using it cannot win a bout alone.
 *   falls-short         at first and after scoring, the bot is slow to answer a stroke, thrusts from too far away
 *                       and then dozes
 *   admires-his-post    after scoring, the bot is still gazing at the new post for a while after the allez
 *   comes-straight-in   after scoring, the bot walks in at the allez and thrusts
 *   digs-in             after scoring, the bot waits for the next approach and parries it
 *   same-again          after scoring with a riposte, the bot parries the next approach, whatever it is
 *   never-bluffs-twice  when the bot is well ahead, a bait that drew nothing is followed by a plain thrust
 */

const AFTER_ANY_TOUCH: readonly string[] = [
  "falls-short",
  "admires-his-post",
  "comes-straight-in",
  "digs-in",
];

const isDue = ({ personality, memory }: AiState, habit: Habit): boolean =>
  memory.habitDue && personality.mind.habit === habit;

export function habitAfterTouch({ personality, memory, sight }: AiState, scored: boolean): void {
  const { habit } = personality.mind;
  // A foe who uses the habit and nothing else would trade touch for touch for ever, so in a long bout it wears off.
  const { eagerTicks, habitTicks } = personality.schooling;
  const fresh = sight.at < (habit === "comes-straight-in" ? eagerTicks : habitTicks);
  memory.habitDue =
    scored && fresh && (AFTER_ANY_TOUCH.includes(habit) || (habit === "same-again" && sight.seen.me.quick));
}

/** Call once the phrase's pauses have been drawn. */
export function habitAtSalute(ai: AiState): void {
  const { personality, memory, sight } = ai;
  const isFirstPhrase = sight.before.state === "over";
  if (isFirstPhrase && personality.mind.habit === "falls-short") memory.habitDue = true;
  memory.dozeUntil = 0;
  if (isDue(ai, "comes-straight-in")) memory.thinkLeft = 0;
  if (isDue(ai, "digs-in")) memory.thinkLeft = Math.max(memory.thinkLeft, memory.patienceLeft);
}

/** The bot has chosen a stroke, which uses up whatever habit was due. */
export function habitAfterStroke(ai: AiState, name: ActionName): void {
  const { personality, memory, sight } = ai;
  if (isDue(ai, "falls-short") && name === "thrust")
    memory.dozeUntil = sight.at + wholeTicks(sight.strokeFor(name)) + personality.schooling.dozeTicks;
  memory.habitDue = false;
}

/** The metres of reach that the habit makes the bot keep in hand when it attacks, if it has a say. */
export const habitMargin = (ai: AiState): number | null =>
  isDue(ai, "falls-short") ? -ai.personality.schooling.shortMetres : null;

/** A bot with this habit stops drifting when well ahead, so that every step in is a bait or an attack. */
export const isProud = ({ personality, sight }: AiState): boolean =>
  personality.mind.habit === "never-bluffs-twice" &&
  sight.seen.ground >= personality.schooling.proudShare * sight.rules.LINE_LIMIT;

export function habitAfterBait(ai: AiState): void {
  if (isProud(ai)) ai.memory.habitDue = true;
}

export function habitAfterTell(ai: AiState): void {
  const { personality, memory, sight } = ai;
  if (isDue(ai, "falls-short")) memory.hesitateUntil = sight.at + personality.schooling.dozeTicks;
  if (personality.mind.habit === "never-bluffs-twice") memory.habitDue = false;
}

/** While this holds, the bot neither moves nor defends itself. */
export function isDistracted(ai: AiState): boolean {
  const { personality, memory, sight } = ai;
  if (!isDue(ai, "admires-his-post")) return sight.at < memory.dozeUntil;
  const { state, stateSince } = sight.seen;
  memory.habitDue = state !== "fence" || sight.at < stateSince + personality.schooling.admireTicks;
  return memory.habitDue;
}

const FORCED_PLAYS: Readonly<Record<string, Partial<Record<Situation, Play>>>> = {
  "falls-short": { going: "thrust" },
  "comes-straight-in": { going: "thrust", coming: "thrust", close: "thrust" },
  "digs-in": { coming: "parry", close: "parry" },
  "same-again": { coming: "parry" },
  "never-bluffs-twice": { going: "thrust" },
} satisfies Partial<Record<Habit, Partial<Record<Situation, Play>>>>;

/** The play that the habit forces in this situation, if any. */
export function habitPlay(ai: AiState, situation: Situation): Play | null {
  const { personality, memory, opponent } = ai;
  if (!memory.habitDue) return null;
  // Against a foe who backs away from it, the rush goes on until the thrust would land.
  const backsAway = opponent.going.share("yield") > opponent.going.share("parry");
  if (isDue(ai, "comes-straight-in") && situation === "going" && backsAway) return "chase";
  return FORCED_PLAYS[personality.mind.habit]?.[situation] ?? null;
}
