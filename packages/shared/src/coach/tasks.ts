import type { Rules } from "../duel/rules.ts";
import type { AttackName } from "../duel/terms.ts";

/** What a round asks of the pupil. */
export type Goal =
  /** Walk into measure and out again. */
  | "walk"
  /** Touch with this stroke. */
  | AttackName
  /** Try to parry a thrust on sight, and find out how late that is. */
  | "sight"
  | "parry"
  | "riposte"
  /** Make the partner miss, and score during the recovery. */
  | "punish"
  /** Score in any way. */
  | "touch";

/** How the partner behaves for one round. Distances are gaps, in metres. */
export interface Plan {
  /** Ticks that the partner stands after the allez, unless the pupil comes in. */
  wait?: number;
  /** The partner walks in to `at`, stands for `beat` ticks and makes this stroke, once. */
  attack?: { stroke: AttackName; at: number; beat?: number };
  /** The partner first walks in this far and backs off again. */
  feint?: number;
  /** The partner parries whatever is begun from further away than this. */
  wary?: number;
  /** The partner backs away from anybody nearer than this. */
  shy?: number;
}

export interface Task extends Plan {
  goal: Goal;
  /** The ticks from the opening to the pupil's stroke that still earn full marks. */
  par?: number;
}

/** The gap from which a stroke just finds a foe who stands still: its reach and its step. */
export function rangeOf(stroke: AttackName, { ACTIONS }: Rules): number {
  return ACTIONS[stroke].reach + ACTIONS[stroke].advance;
}

/** An attack begun `inside` metres within its range. */
export function attackFrom(stroke: AttackName, inside: number, rules: Rules): NonNullable<Plan["attack"]> {
  return { stroke, at: rangeOf(stroke, rules) - inside };
}
