import type { PracticeFoe } from "@hedgerow/shared/coach";
import { type Exchange, type Rules, reachOf } from "@hedgerow/shared/duel";
import { centimetres, NEIGHBOUR_NAMES } from "../../../ui/text/names.ts";

export const FOES: Record<PracticeFoe, string> = {
  stand: "Dummy stands",
  thrust: "Dummy thrusts",
  sweep: "Dummy sweeps",
  lunge: "Dummy lunges",
  parry: "Dummy parries",
  mix: "Dummy mixes",
  ...NEIGHBOUR_NAMES,
};

export const SPEEDS = [
  [1, "1×"],
  [0.5, "0.5×"],
  [0.25, "0.25×"],
  [0.1, "0.1×"],
] as const;

export const PRACTICE = {
  dummy: "Dummy",
  paused: "Paused",
  tools: "Practice controls",
  foe: "Opponent",
  speed: "Speed",
  walks: "Walks in",
  bands: "Bands",
  pause: "Pause",
  play: "Play",
  step: "Forward one tick",
  unstep: "Back one tick",
  rewind: "Rewind two seconds",
  restart: "Start afresh",
  gap: (metres: number) => `Gap ${metres.toFixed(2)}\u00a0m`,
  nothingYet: "A lit band holds the foe: that stroke would land.",
};

const DOING = { guard: "on guard", windup: "in windup", active: "in mid-stroke", recover: "in recovery" };

/** "Your thrust fell 21 cm short." */
export function describe(one: Exchange, rules: Rules): string {
  const stroke = `${one.seat === "player" ? "Your" : "The foe’s"} ${one.action}${one.riposte ? " riposte" : ""}`;
  const caught = one.opening ? "in debt" : DOING[one.intoPhase];
  const ending = {
    SHORT: `fell ${centimetres(one.gap - reachOf(one.action, one.riposte, rules))} short`,
    CROWDED: `was ${centimetres(rules.ACTIONS[one.action].minReach - one.gap)} too close`,
    PARRIED: "was parried",
    CLASH: `clashed with a ${one.into}`,
    TOUCH: `touched ${one.seat === "player" ? "the foe" : "you"} ${caught}`,
  };
  return `${stroke} ${ending[one.verdict]}.`;
}
