import stock from "../../../../content/tuning.json" with { type: "json" };
import type { Rules } from "../duel/rules.ts";

/** The neighbours who fence by a style and a habit from the tuning file, weakest first. */
export const STYLED_KEYS = ["dimmock", "pettifer", "loveday", "marchbank", "wickham", "ashcombe"] as const;
export type StyledKey = (typeof STYLED_KEYS)[number];

/** The one neighbour who has no entry in the tuning file. */
export const CHAMPION = "thorne";

/** Every neighbour, weakest first. This is not the order of their indices. */
export const LANE = [...STYLED_KEYS, CHAMPION] as const;
export type NeighbourKey = (typeof LANE)[number];

export interface Style {
  readonly hold: number;
  readonly think: number;
  readonly patience: number;
  readonly adapt: number;
  readonly boundary: number;
  readonly wThrust: number;
  readonly wSweep: number;
  readonly wLunge: number;
  readonly wParry: number;
}

/** What a watchful player can learn to expect of a neighbour. */
export const HABITS = [
  "falls-short",
  "admires-his-post",
  "comes-straight-in",
  "digs-in",
  "same-again",
  "never-bluffs-twice",
  "none",
] as const;
export type Habit = (typeof HABITS)[number];

/** No neighbour ever answers sooner than this, so a thrust in full measure is never parried on sight. */
export const QUICKEST_TICKS = 14;

export interface Mind {
  /** From the foe's doing a thing to the answer taking effect, give or take `jitterTicks`. */
  readonly reactionTicks: number;
  readonly jitterTicks: number;
  /** One of `HABITS`. */
  readonly habit: string;
}

/** The dials that every styled neighbour shares. Style and skill scale them. */
export interface Schooling {
  /** Metres kept at rest before `hold` is added, and how far the gap may drift from that. */
  readonly restGap: number;
  readonly restSlack: number;
  /** How near a bait goes, in metres. */
  readonly baitGap: number;
  /** Metres of reach kept in hand when attacking. */
  readonly strikeMargin: number;
  /** How much deeper the neighbour goes after an attack has fallen short; twice this at most. */
  readonly deepenMetres: number;
  /** The shortest step, and the retreat that ends a bait. */
  readonly stepTicks: number;
  readonly backTicks: number;
  /** The mean time between changes of the gap wanted at rest. */
  readonly driftTicks: number;
  /** The time kept in hand by a parry or a stop thrust made on the pattern. */
  readonly earlyTicks: number;
  /** The mean pause between plays at `think` 1: at its wariest, and once the bout is `warmingTicks` old. */
  readonly waryThinkTicks: number;
  readonly thinkTicks: number;
  readonly warmingTicks: number;
  /** The share of that wariness which is felt while the line is in the middle. */
  readonly levelReserve: number;
  /** How many times faster that pause runs out while the foe is within a step of measure. */
  readonly hurry: number;
  /** A foe who has done nothing for `passiveTicks` is passive, and is left alone for `patienceTicks` at `patience` 1. */
  readonly passiveTicks: number;
  readonly patienceTicks: number;
  /** After this long without a touch, the neighbour does nothing but attack. */
  readonly longPhraseTicks: number;
  /** Tastes for the plays that are not commitments, on the scale of `wThrust`. */
  readonly wBait: number;
  readonly wYield: number;
  readonly wStand: number;
  /** At full skill, how many times keener a neighbour is to bait an unknown foe, and again at the start of a bout. */
  readonly curiosity: number;
  /** The share of the taste for baiting that is left once patience has run out. */
  readonly lateBait: number;
  /** The weight of the newest exchange in what is remembered of the foe. */
  readonly learning: number;
  /** How strongly, at `adapt` 1 and full skill, the foe's pattern and a play's past success sway the choice. */
  readonly patternSway: number;
  readonly recordSway: number;
  /** The share of that sway which is lost at no skill. */
  readonly naivety: number;
  /** How much sooner, at `adapt` 1, the foe's only stroke is recognised. */
  readonly familiarTicks: number;
  /** At no skill: the chance of hesitating over a stroke seen, for how long, and the worst error of distance. */
  readonly lapseChance: number;
  readonly lapseTicks: number;
  readonly misjudgeMetres: number;
  /** With the line on the hedge, at `boundary` 1: metres off the gap, and the share off pauses and errors. */
  readonly tightenMetres: number;
  readonly tightenShare: number;
  /** For the habits: how long after the allez a post is admired, and the share of the way to the hedge that is well ahead. */
  readonly admireTicks: number;
  readonly proudShare: number;
  /** How far outside its range a thrust that falls short is begun, and how long its owner dozes once it is over. */
  readonly shortMetres: number;
  readonly dozeTicks: number;
  /** In a bout older than this, a touch no longer sets a habit off. Coming straight in, the costliest, has its own limit. */
  readonly habitTicks: number;
  readonly eagerTicks: number;
}

export type NeighbourTable = Readonly<
  Record<StyledKey, { readonly skill: number; readonly style: Style; readonly mind: Mind }>
> & { readonly schooling: Schooling };

/** A whole tuning file: the rules, and the neighbours who fence under them. */
export interface Tuning extends Rules {
  readonly neighbours: NeighbourTable;
}

export const STOCK_TUNING: Tuning = stock;

export function rulesOf({ neighbours: _, ...rules }: Tuning): Rules {
  return rules;
}
