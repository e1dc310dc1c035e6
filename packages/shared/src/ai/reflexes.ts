import type { ActionName, AttackName, Move } from "../duel/terms.ts";
import { answerTo, impactTick, ticksToPunish } from "./measure.ts";
import type { Wits } from "./wits.ts";

/** A step, or a stroke. */
export type Decision = Move | ActionName;

const ATTACKS: readonly AttackName[] = ["thrust", "sweep", "lunge"];

/** What is done on sight of a foe who is busy with a stroke: meet it, or make him pay. Null if neither is possible. */
export function answerOnSight(wits: Wits): Decision | null {
  const { sight, thoughts } = wits;
  if (sight.seen.foe.freeAt <= sight.at) return null;
  if (sight.at < thoughts.hesitateUntil) return 0;
  const impact = impactTick(sight, 0);
  if (impact >= 0) {
    const answer = answerTo(sight, impact);
    return answer === "retreat" ? -1 : answer;
  }
  const margin = Math.max(0, thoughts.margin);
  let ticks = thoughts.punishWith === "" ? -1 : ticksToPunish(sight, thoughts.punishWith, margin);
  if (ticks < 0) {
    thoughts.punishWith = choosePunishment(wits, margin);
    if (thoughts.punishWith === "") return sight.seen.foe.armed ? 0 : null;
    ticks = ticksToPunish(sight, thoughts.punishWith, margin);
  }
  // Stepping in, with or without a stroke, could turn a blade that is falling short into one that lands.
  if (impactTick(sight, 2 * sight.advancePace) >= 0) return 0;
  return ticks === 0 && thoughts.punishWith !== "" ? thoughts.punishWith : 1;
}

/** Draws by taste among the strokes that would land in time. A habitual parrier is swept. */
function choosePunishment({ sight, temper, reading, random }: Wits, margin: number): AttackName | "" {
  const parrying = sight.seen.foe.action === "parry";
  let chosen: AttackName | "" = "";
  let total = 0;
  for (const name of ATTACKS) {
    const ticks = ticksToPunish(sight, name, margin);
    if (ticks < 0) continue;
    if (sight.canRiposte && sight.at + ticks >= sight.seen.me.riposteEnds) continue;
    const sway = parrying && name === "sweep" ? temper.sway(reading.familiarity("parry"), 0) : 1;
    const weight = temper.taste(name) * sway;
    total += weight;
    if (random.next() * total < weight) chosen = name;
  }
  return chosen;
}
