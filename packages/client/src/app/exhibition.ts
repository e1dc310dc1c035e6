import { neighbourBot } from "@hedgerow/shared/bots";
import { SEATS, Simulation, toTicks } from "@hedgerow/shared/duel";
import type { Presentation } from "../bout/hud/render-host.ts";
import { LocalSession } from "../session/local-session.ts";
import type { Services } from "../ui/services.ts";

const BOW_TICKS = toTicks(5);

/** Two bots fence for ever, in silence, behind the menus. */
export function createExhibition({ backdrop, reducedMotion }: Services): Presentation {
  const seed = Date.now() >>> 0;
  const match = new Simulation();
  for (const [index, seat] of SEATS.entries())
    match.seat(seat, neighbourBot("wickham").controller({ seat, seed: seed + index }));
  const session = new LocalSession({ match });
  backdrop.neighbour.subscribe((neighbour) => {
    session.view.rival.neighbour = neighbour;
  });
  function onFrame(): void {
    session.speed = reducedMotion.peek() ? 0 : 1;
    session.restartAfter(BOW_TICKS);
  }
  return { session, sound: false, behind: true, onFrame };
}
