import type { Play, Setting } from "./plays.ts";
import type { Wits } from "./wits.ts";

/*
 * Each habit is certain once it is set off, so that it can be found, and using it never sets it off again, so
 * that it cannot win a bout alone.
 *   carried-away        after two touches running, he lunges on the allez, from too far away
 *   once-bitten         after being thrust at on guard, she parries the next approach, whatever it is
 *   never-bluffs-twice  after a bait that drew nothing, her next step in is a thrust
 */

const CARRIED_AWAY_RUN = 2;

export function habitAfterTouch({ temper, thoughts, sight }: Wits, scored: boolean): void {
  const { habit } = temper.mind;
  const { foe } = sight.seen;
  thoughts.run = scored ? thoughts.run + 1 : 0;
  if (habit === "carried-away") thoughts.habitDue = scored && thoughts.run % CARRIED_AWAY_RUN === 0;
  else if (habit === "once-bitten")
    thoughts.habitDue = !scored && foe.action === "thrust" && !foe.quick && sight.before.me.action === "";
  else thoughts.habitDue = false;
}

export function habitAfterBait({ temper, thoughts }: Wits): void {
  if (temper.mind.habit === "never-bluffs-twice") thoughts.habitDue = true;
}

export function habitAfterTell({ temper, thoughts }: Wits): void {
  if (temper.mind.habit === "never-bluffs-twice") thoughts.habitDue = false;
}

/** True once, when the habit is to lunge without a thought. */
export function habitLunges({ temper, thoughts }: Wits): boolean {
  if (!thoughts.habitDue || temper.mind.habit !== "carried-away") return false;
  thoughts.habitDue = false;
  return true;
}

/** The play that the habit forces in this setting, if any. */
export function habitPlay({ temper, thoughts }: Wits, setting: Setting): Play | null {
  if (!thoughts.habitDue) return null;
  const { habit } = temper.mind;
  const bitten = habit === "once-bitten" && setting === "coming";
  if (!bitten && !(habit === "never-bluffs-twice" && setting === "going")) return null;
  thoughts.habitDue = false;
  return bitten ? "parry" : "thrust";
}
