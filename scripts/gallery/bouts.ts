import { FencerAI, type NeighbourKey } from "@hedgerow/shared/bots";
import { DuelMatch } from "@hedgerow/shared/match";
import { LocalSession } from "../../packages/client/src/session/local-session.ts";

/** A bout between two bots, the same on every run. With no neighbour it is dressed as one between friends. */
export function boutOf(neighbour: NeighbourKey | null, seed: number): LocalSession {
  const key = neighbour ?? "wickham";
  const match = new DuelMatch({ neighbour: key, seed });
  const bot = new FencerAI({ seat: "player", neighbour: key, seed: seed + 1 });
  match.seat("player", bot);
  const session = new LocalSession({ match });
  session.view.rival.neighbour = neighbour;
  return session;
}
