import type { Play, Setting } from "./plays.ts";
import type { Wits } from "./wits.ts";

/*
 * Each habit is certain once it is set off, so that it can be found. It is set off only by the neighbour's own
 * success, so that using it cannot win a bout alone.
 *   admires-his-post    after scoring, he is still gazing at the new post for a while after the allez
 *   same-again          after scoring with a riposte, she parries the next approach, whatever it is
 *   never-bluffs-twice  when she is well ahead, a bait that drew nothing is followed by a plain thrust
 */

export function habitAfterTouch({ temper, thoughts, sight }: Wits, scored: boolean): void {
  const { habit } = temper.mind;
  // A foe who uses the habit and nothing else would trade touch for touch for ever, so in a long bout it wears off.
  const fresh = sight.at < temper.schooling.habitTicks;
  thoughts.habitDue =
    scored && fresh && (habit === "admires-his-post" || (habit === "same-again" && sight.seen.me.quick));
}

/** She is well ahead, and too grand to shuffle her feet: every step in is a bluff or a blade. */
export const isProud = ({ temper, sight }: Wits): boolean =>
  temper.mind.habit === "never-bluffs-twice" &&
  sight.seen.ground >= temper.schooling.proudShare * sight.rules.LINE_LIMIT;

export function habitAfterBait(wits: Wits): void {
  if (isProud(wits)) wits.thoughts.habitDue = true;
}

export function habitAfterTell({ temper, thoughts }: Wits): void {
  if (temper.mind.habit === "never-bluffs-twice") thoughts.habitDue = false;
}

/** His mind is elsewhere: he neither moves nor defends himself. */
export function isAdmiring({ temper, thoughts, sight }: Wits): boolean {
  if (!thoughts.habitDue || temper.mind.habit !== "admires-his-post") return false;
  const { state, stateSince } = sight.seen;
  thoughts.habitDue = state !== "fence" || sight.at < stateSince + temper.schooling.admireTicks;
  return thoughts.habitDue;
}

/** The play that the habit forces in this setting, if any. */
export function habitPlay({ temper, thoughts }: Wits, setting: Setting): Play | null {
  if (!thoughts.habitDue) return null;
  const { habit } = temper.mind;
  if (habit === "same-again" && setting === "coming") return "parry";
  return habit === "never-bluffs-twice" && setting === "going" ? "thrust" : null;
}
