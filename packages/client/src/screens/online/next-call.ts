/** Whom the lane suggests calling on. It only advises: nobody is locked. */
import { CHAMPION, LANE, type NeighbourKey } from "@hedgerow/shared/bots";
import type { Progress } from "../../platform/progress.ts";

type Standing = Pick<Progress, "wins" | "losses">;

/** This many losses to one neighbour, with no win over anybody between, and an easier one is suggested. */
const LOSSES_TO_STEP_DOWN = 3;

const isStuckOn = ({ losses }: Standing, who: NeighbourKey): boolean =>
  (losses[who] ?? 0) >= LOSSES_TO_STEP_DOWN;

/** Next door to the strongest who has been beaten. After the champion, whoever was passed over. */
function nextUp({ wins }: Standing): NeighbourKey {
  const strongest = LANE.findLastIndex((who) => wins[who]);
  return LANE[strongest + 1] ?? LANE.find((who) => !wins[who]) ?? CHAMPION;
}

/** The nearest who is weaker than `who`, is within the player's reach, and has not also been too much. */
function easierThan(standing: Standing, who: NeighbourKey): NeighbourKey | "lesson" {
  const end = Math.min(LANE.indexOf(who), LANE.indexOf(nextUp(standing)) + 1);
  return LANE.slice(0, end).findLast((one) => !isStuckOn(standing, one)) ?? "lesson";
}

export interface NextCall {
  /** The lesson, when there is nobody easier. */
  to: NeighbourKey | "lesson";
  /** Who has been too much, if this is a step down. */
  stuckOn: NeighbourKey | null;
}

export function nextCall(standing: Standing): NextCall {
  const who = nextUp(standing);
  return isStuckOn(standing, who)
    ? { to: easierThan(standing, who), stuckOn: who }
    : { to: who, stuckOn: null };
}

/** For the result of a bout against `who`, once that has been noted. Null if a rematch is the best advice. */
export function nextCallAfter(standing: Standing, who: NeighbourKey, won: boolean): NextCall | null {
  if (!won) return isStuckOn(standing, who) ? { to: easierThan(standing, who), stuckOn: who } : null;
  const call = nextCall(standing);
  return call.to === who ? null : call;
}
