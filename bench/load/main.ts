import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { TICK_MS } from "@hedgerow/shared/duel";
import { percent, printTable } from "../support/figures.ts";
import type { Kind } from "./crowd.ts";
import { routing } from "./routing.ts";
import { soak } from "./soak.ts";
import { type Reading, startSubject } from "./subject.ts";

const { values } = parseArgs({
  options: {
    json: { type: "boolean", default: false },
    seconds: { type: "string", default: "15" },
    routing: { type: "boolean", default: false },
    soak: { type: "string" },
  },
});
const seconds = Number(values.seconds);
const SETTLE_MS = 5000;
const REFERENCE_BOUTS = 1000;
const STEPS: Record<Kind, number[]> = {
  ours: [100, 500, 750, 875, REFERENCE_BOUTS, 1250, 1500, 2000, 3000],
  usual: [100, 150, 175, 200, 225, 250, 300, 400],
  floor: [REFERENCE_BOUTS],
};

const keepsTime = ({ latenessP99Ms, core }: Reading) => latenessP99Ms <= TICK_MS && core <= 1;

/** Raises the count of bouts until ticks run late, or the server takes more than one core. */
async function ramp(kind: Kind, confirmationsPerSecond = 0): Promise<Reading[]> {
  const { crowd, measure, stop } = await startSubject(kind, confirmationsPerSecond);
  const readings: Reading[] = [];
  try {
    for (const count of STEPS[kind]) {
      await crowd.growTo(count);
      await sleep(SETTLE_MS);
      const reading = await measure(seconds);
      readings.push(reading);
      if (!keepsTime(reading)) break;
    }
  } finally {
    await stop();
  }
  return readings;
}

async function relayWith(spectators: number) {
  const { crowd, measure, stop } = await startSubject("ours");
  try {
    const bout = await crowd.open();
    for (let count = 0; count < spectators; count++) await crowd.watch(bout);
    await sleep(SETTLE_MS);
    return { spectators, ...(await measure(3 * seconds)).relayMs };
  } finally {
    await stop();
  }
}

async function capacity() {
  const ours = await ramp("ours");
  const usual = await ramp("usual");
  const compared = ours.find(({ bouts }) => bouts === REFERENCE_BOUTS) ?? ours.at(-1);
  // Of our messages that are not relays, one a second is the probe.
  const floor = await ramp("floor", Math.max(0, (compared?.otherMessagesPerClientSecond ?? 1) - 1));
  const audience = [await relayWith(0), await relayWith(200)];
  const perCore = (readings: Reading[]) => readings.findLast(keepsTime)?.bouts ?? 0;
  const boutsPerCore = { ours: perCore(ours), usual: perCore(usual) };
  const cpuOverFloor =
    (compared?.cpuMsPerBoutSecond ?? Number.NaN) / (floor[0]?.cpuMsPerBoutSecond ?? Number.NaN);
  return { boutsPerCore, cpuOverFloor, readings: { ours, usual, floor }, audience };
}

if (values.soak || values.routing) {
  const report = await (values.soak ? soak(Number(values.soak)) : routing(seconds));
  console.log(values.json ? JSON.stringify(report, null, 2) : report);
} else if (values.json) {
  console.log(JSON.stringify(await capacity(), null, 2));
} else {
  const { boutsPerCore, cpuOverFloor, readings, audience } = await capacity();
  const pair = (one: number, other: number, digits = 0) => `${one.toFixed(digits)}, ${other.toFixed(digits)}`;
  printTable(
    Object.entries(readings).flatMap(([kind, rows]) =>
      rows.map((row) => ({
        Server: kind,
        Bouts: row.bouts,
        "Lateness, p99 ms": row.latenessP99Ms.toFixed(1),
        Core: percent({ rate: row.core }, 0),
        "CPU ms per bout-second": row.cpuMsPerBoutSecond.toFixed(2),
        "Relay ms: median, p99": kind === "usual" ? "none" : pair(row.relayMs.median, row.relayMs.p99, 1),
        "kB a bout: heap, resident": pair(row.heapBytesPerBout / 1000, row.rssBytesPerBout / 1000),
        "B/s a client: down, up": pair(row.bytesPerClientSecond.down, row.bytesPerClientSecond.up),
        "Presses a second": row.intentsPerClientSecond.toFixed(1),
        "Generator's core": percent({ rate: row.generatorCore }, 0),
      })),
    ),
  );
  printTable(
    audience.map(({ spectators, median, p99 }) => ({
      Spectators: spectators,
      "Relay ms: median, p99": pair(median, p99, 2),
    })),
  );
  console.log(`Bouts per core: ${boutsPerCore.ours}, against ${boutsPerCore.usual} in the usual style.`);
  console.log(`CPU per bout: ${cpuOverFloor.toFixed(2)} times the floor.`);
}
