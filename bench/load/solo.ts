import { setTimeout as sleep } from "node:timers/promises";
import { LANE, type NeighbourKey } from "@hedgerow/shared/bots";
import { mean } from "@hedgerow/shared/lab";
import { startGame } from "./subject.ts";

/** Enough that the cost of an empty server is a small part of each reading. */
const BOUTS = 300;
const SETTLE_MS = 4000;

async function costOf(neighbour: NeighbourKey | undefined, seconds: number) {
  const { crowd, measure, stop } = await startGame();
  try {
    await crowd.growTo(BOUTS, neighbour);
    await sleep(SETTLE_MS);
    const { cpuMsPerBoutSecond, shareFencing } = await measure(seconds);
    return { foe: neighbour ?? "a person", cpuMsPerBoutSecond, shareFencing };
  } finally {
    await stop();
  }
}

/**
 * The server's CPU for a bout against each neighbour, beside that for a bout between two pages. Each reading has a
 * server of its own. Two people are read first, midway and last, since the machine's speed drifts.
 */
export async function soloCosts(seconds: number) {
  const foes = [undefined, ...LANE.slice(0, 4), undefined, ...LANE.slice(4), undefined];
  const readings = [];
  for (const foe of foes) readings.push(await costOf(foe, seconds));
  const twoPeople = mean(readings.flatMap((one, at) => (foes[at] ? [] : [one.cpuMsPerBoutSecond])));
  return readings.map((one) => ({ ...one, timesTwoPeople: one.cpuMsPerBoutSecond / twoPeople }));
}
