import { setTimeout as sleep } from "node:timers/promises";

/** Resolves when `done` holds or the time is up, whichever comes first. */
export async function waitFor(done: () => boolean, atMostMs = Number.POSITIVE_INFINITY): Promise<void> {
  const end = performance.now() + atMostMs;
  while (!done() && performance.now() < end) await sleep(50);
}
