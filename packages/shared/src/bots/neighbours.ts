import type { BotId } from "../duel/seat-controller.ts";
import { NEIGHBOUR_KEYS, type NeighbourKey, STOCK_TUNING, type Style, type Tuning } from "./tuning.ts";

export interface Neighbour {
  readonly index: number;
  readonly key: NeighbourKey;
  readonly skill: number;
  readonly style: Style;
}

const laneOf = (tuning: Tuning): Neighbour[] =>
  NEIGHBOUR_KEYS.map((key, at) => {
    const { skill, style } = tuning.neighbours[key];
    return { index: at + 1, key, skill, style };
  });

export const NEIGHBOURS: readonly Neighbour[] = laneOf(STOCK_TUNING);

export const STYLES = Object.fromEntries(NEIGHBOURS.map((one) => [one.key, one.style])) as Record<
  NeighbourKey,
  Style
>;

export const isNeighbourKey = (key: unknown): key is NeighbourKey =>
  NEIGHBOUR_KEYS.some((known) => known === key);

/** The neighbour whom a bot's id names. Null for a person, or for a bot of another kind. */
export const neighbourOf = (id: BotId | null): NeighbourKey | null => (isNeighbourKey(id) ? id : null);

export function pickNeighbour(indexOrKey: number | string, tuning: Tuning = STOCK_TUNING): Neighbour {
  const found = laneOf(tuning).find(({ index, key }) => index === indexOrKey || key === indexOrKey);
  if (found) return found;
  throw new RangeError(
    `No neighbour is known as ${JSON.stringify(indexOrKey)}: choose 1 to 3, or ${NEIGHBOUR_KEYS.join(", ")}.`,
  );
}

export const neighbour = (index: number): Neighbour => pickNeighbour(index);

/** 1 to 3, or -1 for an unknown key. */
export const neighbourIndexOf = (key: string): number =>
  NEIGHBOURS.find((one) => one.key === key)?.index ?? -1;

export function neighbourNearestSkill(skill: number, tuning: Tuning = STOCK_TUNING): Neighbour {
  return laneOf(tuning).reduce((best, one) =>
    Math.abs(one.skill - skill) < Math.abs(best.skill - skill) ? one : best,
  );
}

/** An unknown key gives Wickham's. */
export const style = (key: string): Style => STYLES[isNeighbourKey(key) ? key : "wickham"];
