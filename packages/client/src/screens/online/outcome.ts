import type { NeighbourKey } from "@hedgerow/shared/bots";
import type { Exchange, Rules, Seat } from "@hedgerow/shared/duel";
import { isForfeit } from "@hedgerow/shared/duel";
import type { BoutView } from "../../session/session.ts";
import { nameOf } from "../../ui/text/names.ts";

/** A finished bout, noted at once, because the seats may change hands while its result is still being read. */
export interface Outcome {
  winner: Seat;
  mySeat: Seat | null;
  names: Record<Seat, string>;
  touches: Record<Seat, number>;
  neighbour: NeighbourKey | null;
  forfeited: boolean;
  seconds: number;
  ticks: number;
  rules: Rules;
  exchanges: readonly Exchange[];
}

export function outcomeOf(view: BoutView): Outcome | null {
  const { winner, mySeat, player, rival, rules } = view;
  const forfeited = view.result !== null && isForfeit(view.result.reason);
  if (!winner) return null;
  return {
    winner,
    mySeat,
    names: { player: nameOf(player), rival: nameOf(rival) },
    touches: { player: player.touches, rival: rival.touches },
    neighbour: rival.neighbour,
    forfeited,
    seconds: view.clock,
    ticks: view.tick,
    rules,
    exchanges: [...view.exchanges],
  };
}
