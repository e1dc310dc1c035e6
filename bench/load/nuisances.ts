/** What one address can do to a server, short of being a botnet. Each starts, and goes on until the server is stopped. */
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, type Room } from "@colyseus/sdk";
import { IDENTITY_HEADER, PROTOCOL_VERSION } from "@hedgerow/shared/protocol";
import type { BoutPage } from "@hedgerow/shared/replay";
import { YARD_LIMITS, YARD_ROOM } from "@hedgerow/shared/yard";
import { nanoid } from "nanoid";

/** The benchmark plays its own server's proxy, which is how one machine can be many addresses. */
const headers = { "X-Forwarded-For": "192.0.2.1" };
export const IDENTITY = "the-nuisance-identity";

export interface Scene {
  url: string;
  port: number;
  /** Calls `act` this many times a second, counting from 0. A refusal is no error. */
  repeat(perSecond: number, act: (count: number) => unknown): void;
}

export interface Nuisance {
  name: string;
  /** What the record of `IDENTITY` holds beforehand. */
  record?: { bouts: number; minutes: number };
  start(scene: Scene): Promise<void>;
}

/** It reads its socket but decodes nothing, or this process would be the bottleneck. */
function deaf(room: Room): Room {
  room.reconnection.enabled = false;
  (room.connection.transport as unknown as { ws: WebSocket }).ws.onmessage = () => {};
  return room;
}

/** As many of `count` as are let in. */
async function enterMany(url: string, count: number, enter: (client: Client, at: number) => Promise<Room>) {
  const rooms: Room[] = [];
  for (let at = 0; at < count; at++)
    await enter(new Client(url, { headers }), at).then(
      (room) => rooms.push(room),
      () => {},
    );
  return rooms;
}

const ask = async (url: string, method = "GET") =>
  (await fetch(url, { method, headers: { ...headers, [IDENTITY_HEADER]: IDENTITY } })).json();

const fidget = (rooms: Room[], count: number) =>
  rooms[count % rooms.length]?.send("intent", { move: Math.floor(count / rooms.length) % 2 ? 1 : -1 });

const yardTalk = (perSecond: number): Nuisance => ({
  name: `400 in the Yard say ${perSecond} lines a second`,
  async start({ url, repeat }) {
    // One address cannot fill the yard, so a second helps.
    const second = new Client(url, { headers: { "X-Forwarded-For": "192.0.2.2" } });
    const rooms = await enterMany(url, YARD_LIMITS.fighters, (client, at) =>
      (at < YARD_LIMITS.fightersPerAddress ? client : second)
        .joinOrCreate(YARD_ROOM, { name: `Talker${at}x` })
        .then(deaf),
    );
    repeat(perSecond, (count) =>
      rooms[count % rooms.length]?.send("command", `say My other glove? ${count}`),
    );
  },
});

const soloBots = (perSecond: number): Nuisance => ({
  name: `245 solo bots send ${perSecond} intents a second each`,
  async start({ url, repeat }) {
    const rooms = await enterMany(url, 245, (client) =>
      client.create("duel", { neighbour: "pettifer" }).then(deaf),
    );
    repeat(rooms.length * perSecond, (count) => fidget(rooms, count));
  },
});

const spectators = (kind: "pages" | "plain clients"): Nuisance => ({
  name: `250 ${kind} watch one bout`,
  async start({ url, repeat }) {
    const protocol = kind === "pages" ? PROTOCOL_VERSION : undefined;
    const host = deaf(
      await new Client(url, { headers }).create("duel", { neighbour: "pettifer", listed: true }),
    );
    const crowd = await enterMany(url, 250, (client) =>
      client.joinById(host.roomId, { protocol }).then(deaf),
    );
    if (protocol) for (const room of crowd) room.send("sync", {});
    repeat(3, (count) => fidget([host], count));
  },
});

export const NUISANCES: Nuisance[] = [
  { name: "Nothing", start: async () => {} },
  yardTalk(40),
  yardTalk(380),
  soloBots(3),
  soloBots(60),
  {
    name: "1,500 requests at once for a record of 10,000 bouts",
    record: { bouts: 10_000, minutes: 1 },
    async start({ url, repeat }) {
      // In ten volleys, which is as near to at once as this process can send them without stalling.
      repeat(
        5,
        (volley) =>
          volley < 10 && Promise.allSettled(Array.from({ length: 150 }, () => ask(`${url}/api/record`))),
      );
    },
  },
  {
    name: "Half-hour replays are deleted, 25 a second",
    record: { bouts: 1000, minutes: 30 },
    async start({ url, repeat }) {
      repeat(1, async () => {
        const { bouts } = (await ask(`${url}/api/record/bouts`)) as BoutPage;
        await Promise.all(bouts.map(({ id }) => ask(`${url}/api/record/bouts/${id}`, "DELETE")));
      });
    },
  },
  {
    name: "A solo bout is opened and left 2,900 times a minute",
    async start({ url, repeat }) {
      const client = new Client(url, { headers });
      repeat(2900 / 60, async () =>
        deaf(await client.create("duel", { neighbour: "pettifer", identity: nanoid() })).leave(),
      );
    },
  },
  {
    name: "200 bots in quick match answer `again`",
    async start({ url }) {
      await enterMany(url, 200, async (client) => {
        const room = await client.joinOrCreate("quick");
        room.reconnection.enabled = false;
        room.onMessage("found", () => room.send("again"));
        return room;
      });
    },
  },
  {
    name: "Two bots send 270 intents a second each",
    async start({ url, repeat }) {
      const client = new Client(url, { headers });
      const host = deaf(await client.create("duel"));
      const rooms = [host, deaf(await client.joinById(host.roomId))];
      repeat(2 * 270, (count) => fidget(rooms, count));
    },
  },
  spectators("pages"),
  spectators("plain clients"),
  {
    name: "40 visitors a second leave in mid-download",
    async start({ url, port, repeat }) {
      const [script] = /assets\/[\w.-]+\.js/.exec(await (await fetch(url)).text()) ?? [];
      repeat(40, async () => {
        const socket = connect(port, "127.0.0.1").on("error", () => {});
        socket.write(`GET /${script} HTTP/1.1\r\nHost: localhost\r\n\r\n`);
        await sleep(2);
        socket.destroy();
      });
    },
  },
  {
    name: "The bout list is asked for 300 times a second",
    start: async ({ url, repeat }) => repeat(300, () => ask(`${url}/api/bouts`)),
  },
];
