import type { Simulation } from "@hedgerow/shared/duel";
import { LocalSession } from "../../session/local-session.ts";

/** A lesson, a drill or the practice lawn. */
interface Coach {
  readonly match: Simulation;
  watch(): boolean;
}

export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 31);

/** Gives the player's seat to the person at the page, and everything else to the coach. */
export function coachedSession(coach: Coach): LocalSession {
  const session = new LocalSession({
    match: coach.match,
    mySeat: "player",
    onStep: () => coach.watch() && session.cut(),
  });
  return session;
}
