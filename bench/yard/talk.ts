import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import { type Frame, YARD_LIMITS, YARD_ROOM } from "@hedgerow/shared/yard";
import { hostBot } from "../../testkit/fencing.ts";
import { startServer, type TestServer } from "../../testkit/server.ts";
import { printTable } from "../support/figures.ts";

const LINE = "say Has anybody seen my other glove, please?";
const SETTLE_MS = 2000;
const LOADS = [
  { linesPerSecond: 0, addresses: 400 },
  { linesPerSecond: 40, addresses: 400 },
  { linesPerSecond: 380, addresses: 400 },
  { linesPerSecond: 380, addresses: 1 },
];
type Load = (typeof LOADS)[number];

/** The benchmark plays its own server's proxy, which is how one machine can be many addresses. */
async function fillYard(url: string, addresses: number): Promise<Room[]> {
  const rooms: Room[] = [];
  for (let index = 0; index < YARD_LIMITS.fighters; index++) {
    const headers = { "X-Forwarded-For": `2001:db8:${index % addresses}::1` };
    const room = await new Client(url, { headers }).joinOrCreate(YARD_ROOM, { name: `Talker${index}x` });
    room.reconnection.enabled = false;
    room.onMessage("frame", () => {});
    // All read their sockets, but only the first decodes, or this process would be the bottleneck.
    if (index > 0) (room.connection.transport as unknown as { ws: WebSocket }).ws.onmessage = () => {};
    rooms.push(room);
  }
  return rooms;
}

async function measure(server: TestServer, { linesPerSecond, addresses }: Load, seconds: number) {
  const [witness, ...talkers] = await fillYard(server.url, addresses);
  let heard = 0;
  witness?.onMessage("frame", ({ lines }: Frame) => {
    heard += lines.filter(({ text }) => text.includes("glove")).length;
  });
  await sleep(SETTLE_MS);
  // Only now, so that no tick is counted from the time when 400 were walking in.
  await hostBot(server.url, { neighbour: "pettifer" });

  const cpuBefore = await server.metric("process_cpu_seconds_total");
  const startedAt = performance.now();
  const elapsed = () => (performance.now() - startedAt) / 1000;
  for (let sent = 0; elapsed() < seconds; await sleep(5)) {
    for (; sent < elapsed() * linesPerSecond; sent++)
      talkers[sent % talkers.length]?.send("command", `${LINE} ${sent}`);
  }
  const cpuSeconds = (await server.metric("process_cpu_seconds_total")) - cpuBefore;
  const tookSeconds = elapsed();
  const lateSeconds = await server.metric("hedgerow_tick_lateness_p99_seconds");
  await sleep(SETTLE_MS);
  return {
    linesPerSecond,
    addresses,
    heardPerSecond: Math.round(heard / seconds),
    cpuPercent: Number(((100 * cpuSeconds) / tookSeconds).toFixed(1)),
    cpuMsPerLineHeard: heard > 0 ? Number(((1000 * cpuSeconds) / heard).toFixed(2)) : 0,
    tickLateP99Ms: Number((1000 * lateSeconds).toFixed(1)),
  };
}

/** A full yard talks while a duel runs, on a new server for each load. */
export async function reportTalk({
  seconds,
  lines,
  json,
}: {
  seconds: number;
  lines?: number;
  json?: boolean;
}): Promise<void> {
  const rows = [];
  for (const load of lines ? [{ linesPerSecond: lines, addresses: 400 }] : LOADS) {
    const server = await startServer({ TRUSTED_PROXIES: "loopback" });
    rows.push(await measure(server, load, seconds).finally(server.stop));
  }
  if (json) console.log(JSON.stringify(rows, null, 2));
  else printTable(rows);
}
