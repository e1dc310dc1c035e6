import type { SeatController } from "../duel/seat-controller.ts";
import type { Simulation } from "../duel/simulation.ts";
import { type Intent, isAttack } from "../duel/terms.ts";
import type { Plan } from "./tasks.ts";

const STAND: Intent = { move: 0 };
const FEINT_BACK_TICKS = 30;
/** A parry begun this far into a windup is still up when a thrust or a lunge arrives. */
const PARRY_AFTER_TICKS = 6;

/** Fences the rival's seat to a plan, for one round. Unlike a neighbour, the partner reads the match itself and at once, so never misses a cue. */
export class Partner implements SeatController {
  /** The tick on which the partner came to its distance. */
  arrivedAt: number | null = null;
  /** The tick on which the partner's attack began. */
  struckAt: number | null = null;

  private readonly match: Simulation;
  private readonly plan: Plan;
  private feint: number;
  private backing = 0;
  /** The gap from which the pupil's present attack began. */
  private startGap = 0;

  constructor(match: Simulation, plan: Plan) {
    this.match = match;
    this.plan = plan;
    this.feint = plan.feint ?? 0;
  }

  next(): Intent {
    const { match } = this;
    const { player, rival, gap, tick } = match;
    const { wait = 0, attack, wary = Number.POSITIVE_INFINITY, shy = 0 } = this.plan;
    const threatened = isAttack(player.action) && player.phase !== "recover";
    if (!threatened) this.startGap = gap;
    if (!rival.isFree() || this.struckAt !== null) return STAND;
    if (threatened && this.startGap > wary)
      return player.phaseTicks >= PARRY_AFTER_TICKS ? { move: 0, commit: "parry" } : STAND;
    if (!attack) return gap < shy && !threatened ? { move: -1 } : STAND;

    if (this.arrivedAt === null && gap > attack.at)
      return match.stateTicks < wait ? STAND : this.approach(gap);
    this.arrivedAt ??= tick;
    if (tick < this.arrivedAt + (attack.beat ?? 0)) return STAND;
    this.struckAt = tick + 1;
    return { move: 0, commit: attack.stroke };
  }

  private approach(gap: number): Intent {
    if (gap <= this.feint) {
      this.feint = 0;
      this.backing = FEINT_BACK_TICKS;
    }
    return { move: this.backing-- > 0 ? -1 : 1 };
  }
}
