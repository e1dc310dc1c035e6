import type { AiState } from "./ai-state.ts";
import type { Play, Situation } from "./plays.ts";

/*
 * Each habit is certain once it is set off, so that it can be found. It is set off only by the neighbour's own
 * success, so that using it cannot win a bout alone.
 *   admires-his-post    after scoring, the bot is still gazing at the new post for a while after the allez
 *   same-again          after scoring with a riposte, the bot parries the next approach, whatever it is
 *   never-bluffs-twice  when the bot is well ahead, a bait that drew nothing is followed by a plain thrust
 */

export function habitAfterTouch({ personality, memory, sight }: AiState, scored: boolean): void {
  const { habit } = personality.mind;
  // A foe who uses the habit and nothing else would trade touch for touch for ever, so in a long bout it wears off.
  const fresh = sight.at < personality.schooling.habitTicks;
  memory.habitDue =
    scored && fresh && (habit === "admires-his-post" || (habit === "same-again" && sight.seen.me.quick));
}

/** A bot with this habit stops drifting when well ahead, so that every step in is a bait or an attack. */
export const isProud = ({ personality, sight }: AiState): boolean =>
  personality.mind.habit === "never-bluffs-twice" &&
  sight.seen.ground >= personality.schooling.proudShare * sight.rules.LINE_LIMIT;

export function habitAfterBait(ai: AiState): void {
  if (isProud(ai)) ai.memory.habitDue = true;
}

export function habitAfterTell({ personality, memory }: AiState): void {
  if (personality.mind.habit === "never-bluffs-twice") memory.habitDue = false;
}

/** While this holds, the bot neither moves nor defends itself. */
export function isAdmiring({ personality, memory, sight }: AiState): boolean {
  if (!memory.habitDue || personality.mind.habit !== "admires-his-post") return false;
  const { state, stateSince } = sight.seen;
  memory.habitDue = state !== "fence" || sight.at < stateSince + personality.schooling.admireTicks;
  return memory.habitDue;
}

/** The play that the habit forces in this situation, if any. */
export function habitPlay({ personality, memory }: AiState, situation: Situation): Play | null {
  if (!memory.habitDue) return null;
  const { habit } = personality.mind;
  if (habit === "same-again" && situation === "coming") return "parry";
  return habit === "never-bluffs-twice" && situation === "going" ? "thrust" : null;
}
