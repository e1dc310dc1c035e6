import type { Simulation } from "@hedgerow/shared/duel";
import { LocalSession } from "../../session/local-session.ts";

/** A lesson, a drill or the practice lawn. */
interface Coach {
  readonly match: Simulation;
  watch(): boolean;
}

export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** The user fences the player's seat. The coach runs the rival, and may reset the bout after any step. */
export function coachedSession(coach: Coach): LocalSession {
  const session = new LocalSession({
    match: coach.match,
    mySeat: "player",
    onStep: () => coach.watch() && session.cut(),
  });
  return session;
}
