import { FencerAI } from "@hedgerow/shared/ai";
import { DuelMatch, toTicks } from "@hedgerow/shared/duel";
import { present } from "../hud/theatre.ts";
import { LocalSession } from "../session/local-session.ts";
import { reducedMotion } from "../settings/settings.ts";
import { atGateOf } from "./backdrop.tsx";

const BOW_TICKS = toTicks(5);

const seed = Date.now() >>> 0;
const match = new DuelMatch({ neighbour: "wickham", seed });
const caller = new FencerAI({ seat: "player", neighbour: "wickham", seed: seed + 1 });
const session = new LocalSession({ match, others: () => ({ player: caller.next(match) }) });

atGateOf.subscribe((neighbour) => {
  session.view.rival.neighbour = neighbour;
});

function onFrame(): void {
  session.speed = reducedMotion.peek() ? 0 : 1;
  if (match.state !== "over" || match.stateTicks < BOW_TICKS) return;
  match.restart();
  caller.reset();
  session.cut();
}

/** Two machines fence for ever, in silence, behind the menus. */
export const exhibit = (parent: HTMLElement): (() => void) =>
  present(parent, { session, sound: false, behind: true, onFrame });
