import { FencerAI } from "../ai/fencer-ai.ts";
import { isNeighbourKey, NEIGHBOUR_KEYS, type NeighbourKey } from "../ai/neighbours.ts";
import type { Seat } from "../duel/terms.ts";
import type { Tuning } from "../duel/tuning.ts";
import { Bot, type Contestant, type Policy } from "./bot.ts";
import { BOTS } from "./bots.ts";

export type ContestantName = NeighbourKey | keyof typeof BOTS;
export const CONTESTANT_NAMES = [...NEIGHBOUR_KEYS, ...Object.keys(BOTS)] as readonly ContestantName[];

/** Whoever fences a seat in the lab: a neighbour or a shipped bot by name, or a bot by its policy. */
export type Entrant = ContestantName | Policy;

export function seatEntrant(entrant: Entrant, seat: Seat, seed: number, tuning: Tuning): Contestant {
  if (typeof entrant !== "string") return new Bot(entrant, { seat, seed, rules: tuning });
  if (isNeighbourKey(entrant)) return new FencerAI({ seat, neighbour: entrant, seed, tuning });
  return BOTS[entrant]({ seat, seed, rules: tuning });
}
