import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { removeFolder } from "../support/processes.ts";
import { startServer, until } from "../support/server.ts";
import { attack, entered, matchmake, oneTouchContent, startBout } from "./bouts.ts";

const CONTENT_DIR = oneTouchContent();
afterAll(() => removeFolder(CONTENT_DIR));

const SHUTDOWN = 4001;

async function start(env) {
  const server = await startServer({ CONTENT_DIR, ...env });
  onTestFinished(() => server.stop());
  return server;
}

const draining = (server) =>
  until("the drain", async () => (await fetch(`${server.url}/healthz`)).status === 503);

test("SIGTERM starts no new bout, lets a live one finish through a reload, keeps it and exits 0", async () => {
  const server = await start({ LOG_LEVEL: "debug" });
  const { host, guest } = await startBout(server.url);
  const waiting = await entered(new Client(server.url).create("duel"));
  const exit = server.kill("SIGTERM");
  await draining(server);

  expect(await matchmake(server.url, "create/duel")).toMatchObject({
    status: 429,
    error: expect.stringMatching(/restarting/),
  });
  expect((await until("the waiting room to close", () => waiting.closed)).code).toBe(SHUTDOWN);
  await until("the fencers to be told", () => host.state.lastBout);

  await guest.leave(false);
  const back = await entered(new Client(server.url).reconnect(guest.reconnectionToken));
  await attack(host);
  expect(await exit).toBe(0);
  await until("both sockets to close", () => host.closed && back.closed);
  expect([back.state.winner, back.closed.code]).toEqual(["player", SHUTDOWN]);

  const lines = server.output().trimEnd().split("\n");
  expect(lines.map((line) => JSON.parse(line).msg).at(-1)).toBe("stopped");
  for (const room of [host, guest, back])
    expect(server.output()).not.toContain(room.reconnectionToken.split(":")[1]);

  await server.restart();
  expect(host.state.replayId).not.toBe("");
  expect((await fetch(`${server.url}/api/replays/${host.state.replayId}`)).status).toBe(200);
});

test("a bout that outlasts DRAIN_SECONDS is ended, and its players are told why", async () => {
  const server = await start({ DRAIN_SECONDS: "1" });
  const { host, guest } = await startBout(server.url);
  expect(await server.kill("SIGTERM")).toBe(0);
  await until("both sockets to close", () => host.closed && guest.closed);
  expect([host.closed.code, guest.closed.code]).toEqual([SHUTDOWN, SHUTDOWN]);
});

test("a second Ctrl-C does not wait", { timeout: 50_000 }, async () => {
  const server = await start({ DRAIN_SECONDS: "3600" });
  const { host } = await startBout(server.url);
  const exit = server.kill("SIGINT");
  await draining(server);
  // One that comes sooner is taken for npm's echo of the first.
  await sleep(600);
  await server.kill("SIGINT");
  await until("the socket to close", () => host.closed);
  expect([host.closed.code, await exit]).toEqual([SHUTDOWN, 0]);
});
