// How late do blows land with a full yard in one process? With --talk, what does its speech cost?
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { Command, InvalidArgumentError } from "commander";
import { NO_LIMITS, startServer, type TestServer } from "../../testkit/server.ts";
import { printTable, quantile } from "../support/figures.ts";
import { Brawler, type Tally } from "./brawler.ts";
import { reportTalk } from "./talk.ts";

const TARGET_MS = 20;
const WARM_UP_MS = 5000;

const evenUpTo = (most: number) => (text: string) => {
  if (Number(text) >= 2 && Number(text) <= most && Number(text) % 2 === 0) return Number(text);
  throw new InvalidArgumentError(`Give an even number from 2 to ${most}.`);
};

const options = new Command("bench:yard")
  .description("Needs a build. Fighters are WebSocket clients of the production server, in pairs.")
  .option("--fighters <count>", "fighters in the yard", evenUpTo(400), 200)
  .option("--seconds <count>", "time measured, after a warm-up", evenUpTo(3600), 40)
  .option("--talk", "measure what speech costs in a full yard, and not blows")
  .option("--lines <count>", "with --talk, this many lines a second and no other load", evenUpTo(400))
  .option("--json", "print JSON")
  .parse()
  .opts<{ fighters: number; seconds: number; talk?: boolean; lines?: number; json?: boolean }>();

const rounded = (value: number) => Number(value.toFixed(1));
const spread = (values: readonly number[]) => ({
  p50: rounded(quantile(values, 0.5)),
  p99: rounded(quantile(values, 0.99)),
  max: rounded(quantile(values, 1)),
});

async function reportBlows(server: TestServer): Promise<void> {
  const tally: Tally = { lateMs: [], echoMs: [], fights: 0, inCombat: new Set() };
  const brawlers: Brawler[] = [];
  for (let index = 0; index < options.fighters; index++) {
    brawlers.push(await Brawler.join(server.url, index, tally));
  }
  for (const brawler of brawlers) brawler.start();
  await sleep(WARM_UP_MS);

  const cpuBefore = await server.metric("process_cpu_seconds_total");
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  const fighting: number[] = [];
  Object.assign(tally, { lateMs: [], echoMs: [], fights: 0 });
  stalls.enable();
  for (let second = 0; second < options.seconds; second++) {
    await sleep(1000);
    fighting.push(tally.inCombat.size);
  }
  stalls.disable();
  const lateMs = spread(tally.lateMs);
  const measured = {
    fighters: brawlers.filter((brawler) => brawler.isPresent).length,
    medianInCombat: quantile(fighting, 0.5),
    seconds: options.seconds,
    blows: tally.lateMs.length,
    fightsEnded: tally.fights / 2,
    lateMs,
    echoMs: spread(tally.echoMs),
    generatorStallP99Ms: rounded(stalls.percentile(99) / 1e6),
  };
  const cpuSeconds = (await server.metric("process_cpu_seconds_total")) - cpuBefore;
  const result = {
    ...measured,
    serverCpuPercent: rounded((100 * cpuSeconds) / options.seconds),
    targetMs: TARGET_MS,
    met: measured.fighters === options.fighters && measured.blows > 0 && lateMs.p99 <= TARGET_MS,
  };

  if (options.json) console.log(JSON.stringify(result, null, 2));
  else {
    console.log(
      `${result.fighters} fighters (${result.medianInCombat} in combat at a time) threw ${result.blows} blows ` +
        `and ended ${result.fightsEnded} fights in ${result.seconds} s, on ${result.serverCpuPercent}% of a core.\n`,
    );
    printTable([
      { ms: "Blow seen to land, after its time", ...result.lateMs },
      { ms: "Reference: any command's round trip", ...result.echoMs },
    ]);
    console.log(
      `The clients' own process stalled for ${result.generatorStallP99Ms} ms at p99, which is included.`,
    );
    console.log(`Target, p99 within ${TARGET_MS} ms: ${result.met ? "met" : "NOT met"}.`);
  }
  for (const brawler of brawlers) brawler.stop();
}

if (options.talk) await reportTalk(options);
else {
  const server = await startServer(NO_LIMITS);
  await reportBlows(server).finally(server.stop);
}
