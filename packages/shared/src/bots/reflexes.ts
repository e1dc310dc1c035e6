import type { ActionName, AttackName, Move } from "../duel/terms.ts";
import type { AiState } from "./ai-state.ts";
import { answerTo, impactTick, ticksToPunish } from "./measure.ts";

/** A step, or a stroke. */
export type Decision = Move | ActionName;

const ATTACKS: readonly AttackName[] = ["thrust", "sweep", "lunge"];

/** What is done on sight of a foe who is busy with a stroke: meet it, or punish it. Null if neither is possible. */
export function answerOnSight(ai: AiState): Decision | null {
  const { sight, memory } = ai;
  if (sight.seen.foe.freeAt <= sight.at) return null;
  if (sight.at < memory.hesitateUntil) return 0;
  const impact = impactTick(sight, 0);
  if (impact >= 0) {
    const answer = answerTo(sight, impact);
    return answer === "retreat" ? -1 : answer;
  }
  const margin = Math.max(0, memory.margin);
  let ticks = memory.punishWith === "" ? -1 : ticksToPunish(sight, memory.punishWith, margin);
  if (ticks < 0) {
    memory.punishWith = choosePunishment(ai, margin);
    if (memory.punishWith === "") return sight.seen.foe.armed ? 0 : null;
    ticks = ticksToPunish(sight, memory.punishWith, margin);
  }
  // Stepping in, with or without a stroke, could turn a blade that is falling short into one that lands.
  if (impactTick(sight, 2 * sight.advancePace) >= 0) return 0;
  return ticks === 0 && memory.punishWith !== "" ? memory.punishWith : 1;
}

/** Draws by taste among the strokes that would land in time. A habitual parrier is swept. */
function choosePunishment(
  { sight, personality, opponent, random }: AiState,
  margin: number,
): AttackName | "" {
  const parrying = sight.seen.foe.action === "parry";
  let chosen: AttackName | "" = "";
  let total = 0;
  for (const name of ATTACKS) {
    const ticks = ticksToPunish(sight, name, margin);
    if (ticks < 0) continue;
    if (sight.canRiposte && sight.at + ticks >= sight.seen.me.riposteEnds) continue;
    const sway = parrying && name === "sweep" ? personality.sway(opponent.familiarity("parry"), 0) : 1;
    const weight = personality.taste(name) * sway;
    total += weight;
    if (random.next() * total < weight) chosen = name;
  }
  return chosen;
}
