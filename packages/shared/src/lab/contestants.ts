import { type Bot, neighbourBot } from "../bots/bot.ts";
import { isNeighbourKey } from "../bots/neighbours.ts";
import { LANE, type NeighbourKey } from "../bots/tuning.ts";
import { BOTS } from "./bots.ts";
import { type Policy, PolicyBot } from "./policy-bot.ts";

export type ContestantName = NeighbourKey | keyof typeof BOTS;
export const CONTESTANT_NAMES = [...LANE, ...Object.keys(BOTS)] as readonly ContestantName[];

/** Whoever fences a seat in the lab: a neighbour or a shipped bot by name, or a bot by its policy. */
export type Contestant = ContestantName | Policy;

export function botOf(contestant: Contestant): Bot {
  if (typeof contestant !== "string")
    return { id: "policy", controller: (options) => new PolicyBot(contestant, options) };
  return isNeighbourKey(contestant)
    ? neighbourBot(contestant)
    : { id: contestant, controller: BOTS[contestant] };
}
