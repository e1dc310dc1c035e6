import type { Stroke } from "../duel/strokes.ts";
import type { ActionName, AttackName } from "../duel/terms.ts";
import type { Sight } from "./sight.ts";

/** The widest gap from which an attack lands on its first active tick, on a foe who stands still. */
export const rangeOf = (stroke: Stroke): number =>
  stroke.reach + stroke.metresPerTick * (stroke.windupTicks + 1);

/** The metres by which an attack begun now would overshoot: below zero it falls short. */
export function spareReach(sight: Sight, stroke: Stroke, foresight: number): number {
  return rangeOf(stroke) - (sight.foeX(sight.at + stroke.windupTicks, foresight) - sight.myX(sight.at - 1));
}

/** The same, should the foe be retreating already, unseen. */
export function sureReach(sight: Sight, stroke: Stroke): number {
  return rangeOf(stroke) - (sight.furthestFoeX(sight.at + stroke.windupTicks) - sight.myX(sight.at - 1));
}

/** An attack's own step stops at its `minReach`, but by then it has given ground to a foe who keeps coming. */
export function isCrowded(sight: Sight, stroke: Stroke, foresight: number): boolean {
  const gap = sight.foeX(sight.at + stroke.windupTicks, foresight) - sight.myX(sight.at - 1);
  const keepsComing = sight.seen.foe.walk > 0 && foresight > 0;
  return gap - (keepsComing ? rangeOf(stroke) - stroke.reach : 0) < stroke.minReach;
}

/** The foe is seen still walking, with no stroke begun, well inside the gap from which a thrust would land. */
export function walksIntoMeasure(sight: Sight): boolean {
  const { foe, me } = sight.seen;
  return foe.walk > 0 && foe.x - me.x < sight.rules.ACTIONS.thrust.reach + 2 * sight.advancePace;
}

/** The tick on which the foe's blade, already seen, will land on a fencer who moves `pace` a tick from now; else -1. */
export function impactTick(sight: Sight, pace: number): number {
  const { foe } = sight.seen;
  if (!foe.armed || foe.action === "parry") return -1;
  const { windupTicks, activeTicks, reach } = foe.stroke;
  const from = sight.myX(sight.at - 1);
  const ends = foe.beganAt + windupTicks + activeTicks;
  for (let tick = Math.max(sight.at, foe.beganAt + windupTicks); tick < ends; tick++) {
    const moved = Math.max(pace * (tick - sight.at + 1), pace < 0 ? -sight.room : 0);
    if (sight.foeX(tick, 1) - from - moved <= reach) return tick;
  }
  return -1;
}

/** The best answer to a blade that will land at `impact` unless something is done. */
export function answerTo(sight: Sight, impact: number): ActionName | "retreat" {
  const { foe } = sight.seen;
  if (foe.action !== "sweep" && !foe.quick) return "parry";
  const thrust = sight.strokeFor("thrust");
  const first = sight.at + thrust.windupTicks < impact;
  return first && spareReach(sight, thrust, 1) >= 0 && !isCrowded(sight, thrust, 1) ? "thrust" : "retreat";
}

/**
 * How many ticks a fencer must walk in, or wait, before `name` would land on a foe who is still busy with a
 * stroke. -1 if the foe will be free by then.
 */
export function ticksToPunish(sight: Sight, name: AttackName, marginMetres: number): number {
  const { foe } = sight.seen;
  const stroke = sight.strokeFor(name);
  if (isCrowded(sight, stroke, 1)) return -1;
  let ticks = Math.max(0, Math.ceil((marginMetres - spareReach(sight, stroke, 1)) / sight.advancePace));
  if (foe.armed && foe.action === "parry" && name !== "sweep" && !sight.canRiposte) {
    const uncoveredAt = foe.beganAt + foe.stroke.windupTicks + foe.stroke.activeTicks;
    ticks = Math.max(ticks, uncoveredAt - sight.at - stroke.windupTicks);
  }
  return sight.at + ticks + stroke.windupTicks < foe.freeAt ? ticks : -1;
}
