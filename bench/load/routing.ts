import { setTimeout as sleep } from "node:timers/promises";
import { NO_LIMITS, startServer } from "../../testkit/server.ts";
import { startPostgres, startRedis } from "../../testkit/services.ts";
import { quantile } from "../support/figures.ts";
import { Crowd, Tally } from "./crowd.ts";

const BOUTS = 300;
const SETTLE_MS = 5000;

/** Two processes share the bouts. Sockets go straight to their room's process, or else all to the first. */
async function measure(route: "direct" | "relayed", seconds: number) {
  const [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
  const env = { ...NO_LIMITS, REDIS_URL: redis.url, DATABASE_URL: postgres.url };
  const [first, second] = await Promise.all([startServer(env), startServer(env)]);
  const crowd = new Crowd("ours", first.port);
  const secondId = second.logs().find(({ msg }) => msg === "listening")?.processId;
  if (route === "direct") crowd.portByProcess.set(String(secondId), second.port);
  const cpuSeconds = async () =>
    (await first.metric("process_cpu_seconds_total")) + (await second.metric("process_cpu_seconds_total"));
  try {
    await crowd.growTo(BOUTS);
    await sleep(SETTLE_MS);
    crowd.tally = new Tally();
    const before = await cpuSeconds();
    await sleep(seconds * 1000);
    return {
      route,
      cpuMsPerBoutSecond: (((await cpuSeconds()) - before) * 1000) / seconds / BOUTS,
      medianDelayMs: quantile(crowd.tally.relayMs, 0.5),
      relayedSockets: await first.metric("hedgerow_relayed_sockets"),
    };
  } finally {
    crowd.close();
    await Promise.all([first, second, redis, postgres].map((part) => part.stop()));
  }
}

/** What the game's processes pay for relaying sockets, which the shipped proxy's reroute spares them. */
export async function routing(seconds: number) {
  return [await measure("direct", seconds), await measure("relayed", seconds)];
}
