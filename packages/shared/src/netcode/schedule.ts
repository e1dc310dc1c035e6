import type { IntentCode } from "../duel/recording.ts";

/** Adds to a list of tick and code pairs, which stays in order of tick and, within a tick, of arrival. */
export function schedule(pairs: number[], tick: number, code: IntentCode): void {
  let at = pairs.length;
  while (at > 0 && (pairs[at - 2] ?? 0) > tick) at -= 2;
  if (at === pairs.length) pairs.push(tick, code);
  else pairs.splice(at, 0, tick, code);
}

/** Removes and returns the first code that is due by `tick`, or -1. */
export function takeDue(pairs: number[], tick: number): IntentCode {
  if (pairs.length === 0 || (pairs[0] ?? 0) > tick) return -1;
  pairs.shift();
  return pairs.shift() ?? -1;
}
