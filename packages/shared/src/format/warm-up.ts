import type { Rules } from "../duel/rules.ts";
import { toTicks } from "../duel/terms.ts";

/** Counted in the warm-up's own steps, so a pause for a dropped fencer uses none of it. */
export const WARM_UP_TICKS = toTicks(30);

/** The room's own strokes and footwork, with nothing to win: a post gains no ground, and there is no clock. */
export const warmUpRules = (rules: Rules): Rules => ({ ...rules, POST_STEP: 0, START_LINE: 0, BOUT_TIME: 0 });

/**
 * Whether two fencers begin with a warm-up, from what each said as `newcomer` on joining. A bot, or a program that
 * said nothing, would take a warm-up for a bout, and so is never put through one.
 */
export const wantsWarmUp = (newcomers: readonly (boolean | undefined)[]): boolean =>
  newcomers.includes(true) && !newcomers.includes(undefined);
