import { neighbourBot } from "@hedgerow/shared/bots";
import { SEATS, Simulation, toTicks } from "@hedgerow/shared/duel";
import { reducedMotion } from "../../platform/settings.ts";
import { LocalSession } from "../../session/local-session.ts";
import { atGateOf } from "../../ui/backdrop.tsx";
import { present } from "./render-host.ts";

const BOW_TICKS = toTicks(5);

const seed = Date.now() >>> 0;
const match = new Simulation();
for (const [index, seat] of SEATS.entries())
  match.seat(seat, neighbourBot("wickham").controller({ seat, seed: seed + index }));
const session = new LocalSession({ match });

atGateOf.subscribe((neighbour) => {
  session.view.rival.neighbour = neighbour;
});

function onFrame(): void {
  session.speed = reducedMotion.peek() ? 0 : 1;
  if (match.state !== "over" || match.stateTicks < BOW_TICKS) return;
  match.restart();
  session.cut();
}

/** Two machines fence for ever, in silence, behind the menus. */
export const exhibit = (parent: HTMLElement): (() => void) =>
  present(parent, { session, sound: false, behind: true, onFrame });
