import type { Simulation } from "@hedgerow/shared/duel";
import type { BoutEvent } from "./session.ts";
import { cuesOf } from "./view.ts";

/** A re-simulation can move a windup or a parry by a few ticks. The same cue this soon is the same one again. */
const SAME_WINDUP_TICKS = 24;
const SAME_STEEL_TICKS = 10;

/** Lets each cue through once, however often its tick is simulated. */
export class CueFilter {
  private readonly lastTick = new Map<string, number>();

  fresh(match: Simulation): BoutEvent[] {
    return cuesOf(match).filter((cue) => {
      const name = cue.kind === "windup" ? `${cue.seat} ${cue.action}` : cue.kind;
      const window = cue.kind === "windup" ? SAME_WINDUP_TICKS : SAME_STEEL_TICKS;
      if (match.tick <= (this.lastTick.get(name) ?? -window) + window) return false;
      this.lastTick.set(name, match.tick);
      return true;
    });
  }
}
