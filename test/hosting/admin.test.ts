import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@colyseus/sdk";
import { CLOSE_CODES, JOIN_REFUSALS, sealCode } from "@hedgerow/shared/protocol";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { version } from "../../package.json";
import { runCommand, startServer, until } from "../../testkit/server.ts";
import { lacks, startPostgres, startRedis } from "../../testkit/services.ts";
import { enter, getJson } from "../duel/sockets.ts";
import { roomPlayer, telnetPlayer } from "../yard/players.ts";
import { bareSocket, matchmake } from "./bouts.ts";

const hedgerow = (server, ...args) => runCommand(args, { DATA_DIR: server.dataDir });
const statusOf = async (server) => JSON.parse((await hedgerow(server, "status", "--json")).output);

/** The test is its server's proxy, and so can come from any address. */
const from = (server, address) => new Client(server.url, { headers: { "X-Forwarded-For": address } });

describe("the host of one process", () => {
  let server;
  beforeAll(async () => {
    server = await startServer({ TELNET_PORT: "0", TRUSTED_PROXIES: "loopback" });
  });
  afterAll(() => server.stop());

  test("sees who is here, removes one of two namesakes, and finds the result", async () => {
    const ann = await enter(server.url, null, { name: "Ann" });
    const bob = await enter(server.url, ann.roomId, { name: "Bob" });
    const yardBob = await telnetPlayer(server.telnetPort, "Bob");
    await until("the bout", () => ann.state.stage === "fencing");
    const { output } = await hedgerow(server, "status");
    expect(output).toMatch(new RegExp(`^version +${version}\\ndatabase +sqlite, .*hedgerow.db`));
    expect(output).toMatch(new RegExp(`${ann.roomId} +duel +fencing +2`));
    expect(output).toMatch(/yard:Bob +Bob +127.0.0.1 .* standing by/);

    const unsure = await hedgerow(server, "remove", "bob");
    expect(unsure).toMatchObject({ code: 1, output: expect.stringContaining("2 people are called bob") });
    expect((await hedgerow(server, "remove", `duel:${bob.sessionId}`)).output).toContain("Removed Bob.");
    await until("the result", () => bob.heard.closedWith && ann.state.replayStatus === "kept");
    expect([bob.heard.closedWith, ann.state.winner, ann.state.reason]).toEqual([
      CLOSE_CODES.removed,
      "player",
      "removed",
    ]);
    expect((await statusOf(server)).results).toMatchObject([{ player: { name: "Ann" }, reason: "removed" }]);

    await hedgerow(server, "remove", "bob");
    await yardBob.hears("The host has shown you out.");
    await ann.leave();
  });

  test("posts a notice to those who are here and those who come, through a restart, and takes it down", async () => {
    const here = [await enter(server.url), await roomPlayer(server.url, "Cat")];
    await hedgerow(server, "notice", "Back", "at <b>six</b>.");
    const later = [await enter(server.url), await telnetPlayer(server.telnetPort, "Dan")];
    for (const [room, fighter] of [here, later]) {
      await until("the notice", () => room.state.notice === "Back at <b>six</b>.");
      await fighter.hears("[Host] Back at <b>six</b>.");
    }
    await server.restart();
    here[0] = await enter(server.url);
    await until("the notice", () => here[0].state.notice === "Back at <b>six</b>.");
    await hedgerow(server, "notice");
    await until("no notice", () => here[0].state.notice === "");
  });

  test("alone can give orders: they need a token that only the server's user can read", async () => {
    const folder = join(server.dataDir, "running");
    expect(readdirSync(folder)).toHaveLength(1);
    const file = join(folder, readdirSync(folder)[0]);
    expect([statSync(folder).mode & 0o777, statSync(file).mode & 0o777]).toEqual([0o700, 0o600]);
    const { port } = JSON.parse(readFileSync(file, "utf8"));
    const order = {
      method: "POST",
      body: '["notice", "Free cake", 5]',
      headers: { Authorization: "Bearer guess" },
    };
    expect((await fetch(`http://127.0.0.1:${port}/`, order)).status).toBe(401);
    const elsewhere = await runCommand(["status"], { DATA_DIR: join(server.dataDir, "other") });
    expect(elsewhere).toMatchObject({
      code: 1,
      output: expect.stringContaining("no server is running here"),
    });
  });

  test("blocks an address at every door, through a restart, and no other address", async () => {
    const seat = await matchmake(server.url, "create/duel");
    await hedgerow(server, "block", "127.0.0.1", "--minutes", "5");
    expect((await (await bareSocket(server.url, { seat })).ended).code).toBe(CLOSE_CODES.removed);
    const headers = { "X-Hedgerow-Identity": "the-identity-of-a-browser" };
    expect((await fetch(`${server.url}/api/record`, { method: "DELETE", headers })).status).toBe(200);
    await server.restart();
    const refusal = { code: JOIN_REFUSALS.barred, message: expect.stringContaining("for 5 more minutes") };
    await expect(enter(server.url)).rejects.toMatchObject(refusal);
    await expect(new Client(server.url).joinOrCreate("yard", { name: "Eve" })).rejects.toMatchObject(refusal);
    const byTelnet = await telnetPlayer(server.telnetPort);
    byTelnet.type("Eve");
    await byTelnet.hears("The host has shut the gate");
    await (await from(server, "192.0.2.7").create("duel")).leave();
    await hedgerow(server, "unblock", "127.0.0.1");
    await (await enter(server.url)).leave();
  });

  test("restarts it, and an invitation that was sent before still works", async () => {
    await server.restart({ DRAIN_SECONDS: "0" });
    const inviter = await enter(server.url, null, { name: "Ann" });
    const solo = await enter(server.url, null, { neighbour: "pettifer" });
    expect(await server.kill("SIGTERM")).toBe(0);
    await server.restart();
    expect((await getJson(`${server.url}/api/rooms/${inviter.roomId}`)).status).toBe("open");
    expect((await getJson(`${server.url}/api/rooms/${solo.roomId}`)).status).toBe("expired");
    const [ann] = await Promise.all(
      ["Ann", "Bob"].map((name) => enter(server.url, inviter.roomId, { name })),
    );
    await until("the bout", () => ann.state.stage === "fencing");
    const forged = { reopened: { code: solo.roomId, leftMs: 1e9 } };
    await expect(enter(server.url, null, forged)).rejects.toMatchObject({ code: 400 });
  });
});

describe.skipIf(lacks("a cluster's host", "redis-server", "initdb"))("the host of several processes", () => {
  let parts;
  let stopped;
  let redis;
  let postgres;
  let servers;
  beforeAll(async () => {
    [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    const env = { REDIS_URL: redis.url, DATABASE_URL: postgres.url, TRUSTED_PROXIES: "loopback" };
    servers = await Promise.all([1, 2, 3].map(() => startServer(env)));
    parts = [...servers, redis, postgres];
    for (const server of servers)
      await until("the peers", async () => (await server.metric("hedgerow_processes")) === 3);
  });
  afterAll(() => Promise.all(parts.map((part) => part.stop())));

  test("reaches all of them through one", async () => {
    const rooms = [];
    const closes = [];
    for (const server of servers) {
      const room = await from(server, "2001:db8::7").create("duel", { name: `Pest ${rooms.length}` });
      room.reconnection.enabled = false;
      room.onLeave((code) => closes.push(code));
      rooms.push(room);
    }
    const perProcess = await Promise.all(servers.map((server) => server.metric("hedgerow_duel_rooms")));
    expect(perProcess.filter(Boolean).length).toBeGreaterThan(1);
    await hedgerow(servers[0], "notice", "Tea.");
    await until("the notice", () => rooms.every(({ state }) => state.notice === "Tea."));
    expect((await hedgerow(servers[0], "block", "pest 1")).output).toMatch(
      /pest 1 shares an address with 2 others.*2001:db8:0:0::\/64/,
    );
    expect((await hedgerow(servers[0], "block", "2001:db8:0:0::/64")).output).toContain("Pest 2");
    await until("the removals", () => closes.length === 3);
    expect(closes).toEqual(Array(3).fill(CLOSE_CODES.removed));
    for (const server of servers)
      await expect(from(server, "2001:db8::8").create("duel")).rejects.toMatchObject({
        code: JOIN_REFUSALS.barred,
      });
  });

  test("stops one, and its invitation opens once, though two others are asked for it together", async () => {
    await until("no rooms", async () => (await statusOf(servers[0])).rooms.length === 0);
    const { roomId } = await enter(servers[0].url);
    const counts = await Promise.all(servers.map((server) => server.metric("hedgerow_duel_rooms")));
    stopped = servers[counts.indexOf(1)];
    await stopped.kill("SIGTERM");
    const guests = await Promise.all(
      servers.filter((one) => one !== stopped).map(({ url }) => enter(url, roomId)),
    );
    await until("one bout", () => guests.every(({ state }) => state.stage === "fencing"));
  });

  test("is not told that an invitation has run out while the database is down", async () => {
    const [server] = servers.filter((one) => one !== stopped);
    const ask = () => matchmake(server.url, `joinById/${sealCode("BCDFGHJKM")}`);
    await postgres.kill();
    expect((await ask()).status).toBe(JOIN_REFUSALS.busy);
    await postgres.restart();
    await until("the database", async () => (await ask()).status === JOIN_REFUSALS.expired);
  });

  test("gives an order while Redis is down, and every process learns of it", async () => {
    const [one, other] = servers.filter((server) => server !== stopped);
    await redis.kill();
    await hedgerow(one, "notice", "Redis is away.");
    const heard = await until("the notice", async () => {
      const status = await statusOf(other);
      return status.notice === "Redis is away." && status;
    });
    expect(heard.redisDown).toBe(true);
  });
});
