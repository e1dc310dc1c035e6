import { type Bot, neighbourBot } from "../bots/bot.ts";
import { isNeighbourKey } from "../bots/neighbours.ts";
import { LANE, type NeighbourKey } from "../bots/tuning.ts";
import { BOTS } from "./bots.ts";
import { type Policy, PolicyBot } from "./policy-bot.ts";

export type ContestantName = NeighbourKey | keyof typeof BOTS;
export const CONTESTANT_NAMES = [...LANE, ...Object.keys(BOTS)] as readonly ContestantName[];

/** Whoever fences a seat in the lab: a neighbour or a shipped bot by name, a bot by its policy, or any other bot. */
export type Contestant = ContestantName | Policy | Bot;

export function botOf(contestant: Contestant): Bot {
  if (typeof contestant !== "string")
    return "controller" in contestant
      ? contestant
      : { id: "policy", controller: (options) => new PolicyBot(contestant, options) };
  return isNeighbourKey(contestant)
    ? neighbourBot(contestant)
    : { id: contestant, controller: BOTS[contestant] };
}
