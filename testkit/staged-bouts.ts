import {
  type ActionName,
  type DuelEvent,
  DuelMatch,
  type Intents,
  type MatchOptions,
} from "../packages/shared/src/index.ts";

/** The rules' own rounding, written out again so that the tests do not borrow it from the code under test. */
export const ticks = (seconds: number): number => Math.round(seconds * 60);

export const commit = (name: ActionName) => ({ move: 0, commit: name }) as const;

/** Steps `count` times with the same intents, and returns every event. */
export function run(match: DuelMatch, count: number, intents: Intents = {}): DuelEvent[] {
  const events: DuelEvent[] = [];
  for (let step = 0; step < count; step++) {
    match.step(intents);
    events.push(...match.fxQueue);
  }
  return events;
}

/** Steps until `done`, and returns how many steps that took. */
export function until(match: DuelMatch, done: () => unknown, intents: Intents = {}): number {
  for (let steps = 0; steps < 5000; steps++) {
    if (done()) return steps;
    match.step(intents);
  }
  throw new Error(`Never came true: ${done}`);
}

/** Waits for the next allez and stands the fencers `gap` apart, either side of the line. */
export function onGuard(match: DuelMatch, gap: number): DuelMatch {
  until(match, () => match.state === "fence");
  match.player.x = match.line - gap / 2;
  match.rival.x = match.line + gap / 2;
  return match;
}

export const boutAt = (gap: number, options: MatchOptions = {}): DuelMatch =>
  onGuard(new DuelMatch(options), gap);

/** Starts the given commitments on one tick and steps to the first verdict. */
export function exchange(match: DuelMatch, player?: ActionName, rival?: ActionName): DuelMatch {
  const before = match.lastExchangeSeq;
  match.step({ player: player && commit(player), rival: rival && commit(rival) });
  until(match, () => match.lastExchangeSeq > before);
  return match;
}

/** The player has just parried a thrust, and his riposte window is open. */
export const afterParry = (): DuelMatch => exchange(boutAt(2.2), "parry", "thrust");
