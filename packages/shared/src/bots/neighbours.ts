import type { BotId } from "../duel/seat-controller.ts";
import { CHAMPION, LANE, type NeighbourKey, STOCK_TUNING, type Style, type Tuning } from "./tuning.ts";

export interface Neighbour {
  readonly index: number;
  readonly key: NeighbourKey;
  readonly skill: number;
  /** The champion fences by no style; hers is Wickham's, as for any key that has none. */
  readonly style: Style;
}

/** Indices 1 to 3, and all that `NEIGHBOURS`, `STYLES` and `neighbourNearestSkill` cover. */
const FIRST_THREE = ["pettifer", "wickham", "ashcombe"] as const;

/** After the first three, the rest in the order of the lane. */
const BY_INDEX: readonly NeighbourKey[] = [...new Set([...FIRST_THREE, ...LANE])];

export const isNeighbourKey = (key: unknown): key is NeighbourKey => LANE.some((known) => known === key);

/** 1 to 7, or -1 for an unknown key. */
export const neighbourIndexOf = (key: string): number =>
  isNeighbourKey(key) ? BY_INDEX.indexOf(key) + 1 : -1;

function describe(key: NeighbourKey, { neighbours }: Tuning): Neighbour {
  const { skill, style } = key === CHAMPION ? { skill: 1, style: neighbours.wickham.style } : neighbours[key];
  return { index: neighbourIndexOf(key), key, skill, style };
}

export const NEIGHBOURS: readonly Neighbour[] = FIRST_THREE.map((key) => describe(key, STOCK_TUNING));

export const STYLES = Object.fromEntries(NEIGHBOURS.map((one) => [one.key, one.style])) as Record<
  (typeof FIRST_THREE)[number],
  Style
>;

/** The neighbour whom a bot's id names. Null for a person, or for a bot of another kind. */
export const neighbourOf = (id: BotId | null): NeighbourKey | null => (isNeighbourKey(id) ? id : null);

export function pickNeighbour(indexOrKey: number | string, tuning: Tuning = STOCK_TUNING): Neighbour {
  const key = typeof indexOrKey === "number" ? BY_INDEX[indexOrKey - 1] : indexOrKey;
  if (isNeighbourKey(key)) return describe(key, tuning);
  throw new RangeError(
    `No neighbour is known as ${JSON.stringify(indexOrKey)}: choose 1 to ${LANE.length}, or ${LANE.join(", ")}.`,
  );
}

export const neighbour = (index: number): Neighbour => pickNeighbour(index);

export function neighbourNearestSkill(skill: number, tuning: Tuning = STOCK_TUNING): Neighbour {
  return FIRST_THREE.map((key) => describe(key, tuning)).reduce((best, one) =>
    Math.abs(one.skill - skill) < Math.abs(best.skill - skill) ? one : best,
  );
}

/** An unknown key gives Wickham's. */
export const style = (key: string): Style => pickNeighbour(isNeighbourKey(key) ? key : "wickham").style;
