import { type AttackName, type Rules, strokeOf } from "@hedgerow/shared/duel";
import type { FencerView } from "../../session/session.ts";

/** Where a stroke touches a foe who stands still, as gaps in metres from the fencer's present place. */
export interface Band {
  /** Any nearer is crowded. */
  near: number;
  /** What the blade reaches without a step. */
  blade: number;
  /** What it reaches with the step that is still to come. Any further is short. */
  far: number;
}

/** The band of the attack that the fencer is making, or could begin now. Null if there is none. */
export function bandOf(fencer: FencerView, attack: AttackName, rules: Rules): Band | null {
  const { phase, action, phaseTicks } = fencer;
  if (phase === "recover" || (phase !== "guard" && action !== attack)) return null;
  // The window must outlast the tick on which the commit would be read.
  const stroke = phase === "guard" ? strokeOf(attack, fencer.riposteTicks > 1, rules) : fencer.stroke;
  const spent = phase === "guard" ? 0 : phaseTicks + (phase === "active" ? stroke.windupTicks : 0);
  const step = (stroke.windupTicks + stroke.activeTicks - spent) * stroke.metresPerTick;
  return { near: stroke.minReach, blade: stroke.reach, far: stroke.reach + step };
}
