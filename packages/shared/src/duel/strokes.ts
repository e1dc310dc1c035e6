import { type Rules, STOCK_RULES } from "./rules.ts";
import { type ActionName, isAttack, type Phase, toTicks } from "./terms.ts";

/** An attack that stops on its own `minReach` must not be crowded by a rounding error. */
const SLACK_METRES = 1e-9;

export function reachOf(name: ActionName, isRiposte = false, rules: Rules = STOCK_RULES): number {
  return isAttack(name) ? rules.ACTIONS[name].reach + (isRiposte ? rules.RIPOSTE_REACH : 0) : 0;
}

export function windupOf(name: ActionName, isRiposte = false, rules: Rules = STOCK_RULES): number {
  return rules.ACTIONS[name].windup * (isRiposte && isAttack(name) ? rules.RIPOSTE_QUICK : 1);
}

/** Metres a second, before the durations are rounded to ticks. */
export function advanceSpeed(name: ActionName, rules: Rules = STOCK_RULES): number {
  if (!isAttack(name)) return 0;
  const { advance, windup, active } = rules.ACTIONS[name];
  return advance / (windup + active);
}

export function whiffOf(name: ActionName, rules: Rules = STOCK_RULES): number {
  return rules.ACTIONS[name].whiff;
}

export function parriedOf(name: ActionName, rules: Rules = STOCK_RULES): number {
  return isAttack(name) ? rules.ACTIONS[name].parried : 0;
}

/** What a blade in measure does to a foe who is busy with `defAction`. */
export function resolveTouch(
  attack: string,
  defAction: string,
  defPhase: Phase,
  isRiposte = false,
): "touch" | "parried" | "nothing" {
  if (!isAttack(attack)) return "nothing";
  const covered = defAction === "parry" && (defPhase === "windup" || defPhase === "active");
  return covered && attack !== "sweep" && !isRiposte ? "parried" : "touch";
}

export type MeasureFault = "short" | "crowded" | null;

export function faultOf(stroke: Pick<Stroke, "reach" | "minReach">, gap: number): MeasureFault {
  if (gap > stroke.reach + SLACK_METRES) return "short";
  return gap < stroke.minReach - SLACK_METRES ? "crowded" : null;
}

export function measureFault(
  name: ActionName,
  gap: number,
  isRiposte = false,
  rules: Rules = STOCK_RULES,
): MeasureFault {
  return isAttack(name) ? faultOf(strokeOf(name, isRiposte, rules), gap) : null;
}

/** A commitment as the simulation runs it: whole ticks and metres. */
export interface Stroke {
  readonly windupTicks: number;
  readonly activeTicks: number;
  readonly recoverTicks: number;
  readonly whiffTicks: number;
  readonly parriedTicks: number;
  readonly reach: number;
  readonly minReach: number;
  readonly metresPerTick: number;
  readonly recoil: boolean;
}

/** Stands for the stroke of a fencer who is making none. */
export const NO_STROKE: Stroke = {
  windupTicks: 0,
  activeTicks: 0,
  recoverTicks: 0,
  whiffTicks: 0,
  parriedTicks: 0,
  reach: 0,
  minReach: 0,
  metresPerTick: 0,
  recoil: false,
};

function compile(name: ActionName, isRiposte: boolean, rules: Rules): Stroke {
  const attack = isAttack(name) ? rules.ACTIONS[name] : undefined;
  const windupTicks = Math.max(1, toTicks(windupOf(name, isRiposte, rules)));
  const activeTicks = Math.max(1, toTicks(rules.ACTIONS[name].active));
  return {
    windupTicks,
    activeTicks,
    recoverTicks: toTicks(rules.ACTIONS[name].recover),
    whiffTicks: toTicks(whiffOf(name, rules)),
    parriedTicks: toTicks(parriedOf(name, rules)),
    reach: reachOf(name, isRiposte, rules),
    minReach: attack?.minReach ?? 0,
    metresPerTick: (attack?.advance ?? 0) / (windupTicks + activeTicks),
    recoil: attack?.recoil ?? false,
  };
}

const tables = new WeakMap<Rules, Record<ActionName, readonly [plain: Stroke, riposte: Stroke]>>();

/** Compiled once for each tuning, which must not change afterwards. */
export function strokeOf(name: ActionName, isRiposte: boolean, rules: Rules): Stroke {
  let table = tables.get(rules);
  if (!table) {
    const pair = (of: ActionName) => [compile(of, false, rules), compile(of, true, rules)] as const;
    table = { thrust: pair("thrust"), sweep: pair("sweep"), lunge: pair("lunge"), parry: pair("parry") };
    tables.set(rules, table);
  }
  return table[name][isRiposte ? 1 : 0];
}
