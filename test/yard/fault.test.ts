import { createServer } from "node:http";
import { matchMaker, Room, Server } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { afterAll, beforeAll, expect, it } from "vitest";
import { Moderation } from "../../packages/server/src/base/moderation.ts";
import { joinYard } from "../../packages/server/src/features/yard/remote-join.ts";
import { TelnetServer } from "../../packages/server/src/features/yard/telnet/server.ts";
import { yardRoom } from "../../packages/server/src/features/yard/yard-room.ts";
import { listen } from "../../packages/server/src/http/listen.ts";
import { freePort, until } from "../../testkit/processes.ts";
import { contentOf } from "../../testkit/yard-engine.ts";
import { roomPlayer, telnetPlayer } from "./players.ts";

const logged = [];
const log = { error: ({ err }) => logged.push(err.message), warn: ({ err }) => logged.push(err.message) };
const telnet = new TelnetServer({ join: joinYard, log });
let server;
let url;
let telnetPort;
let rollsLeft = Number.POSITIVE_INFINITY;

beforeAll(async () => {
  server = new Server({
    transport: new WebSocketTransport({ server: createServer() }),
    gracefullyShutdown: false,
    greet: false,
  });
  const content = { current: contentOf({}, { sparring_partners: true }), onChange: () => () => {} };
  function random() {
    if (rollsLeft-- <= 0) throw new Error("loaded dice");
    return 0.99;
  }
  server.define(
    "yard",
    yardRoom({ content, log, random, wordFilter: () => undefined, moderation: new Moderation() }),
  );
  server.define(
    "echo",
    class extends Room {
      messages = { say: (_, words) => words };
    },
  );
  const port = await freePort();
  await server.listen(port, "127.0.0.1");
  url = `http://127.0.0.1:${port}`;
  telnetPort = (await listen(telnet.server, "TELNET_PORT", 0, "127.0.0.1")).port;
});
afterAll(async () => {
  await telnet.close();
  await server.gracefullyShutdown(false);
});

const yards = () => matchMaker.query({ name: "yard" });

// A partner rolls twice as it is attacked, and again when its timer tells it to hit back.
it.each([
  ["a message handler", 0],
  ["a timer", 2],
])("a throw in %s ends the yard with a word to all, and no other room", async (_, rolls) => {
  const other = await new Client(url).create("echo");
  const [ann, bob] = [await roomPlayer(url, "Ann"), await telnetPlayer(telnetPort, "Bob")];
  rollsLeft = rolls;
  bob.type("pl turnip");
  if (rolls > 0) await bob.hears("Your punch left hits Turnip");
  for (const player of [ann, bob]) await player.hears("Something went wrong on the server");
  expect(logged.splice(0)).toEqual(["loaded dice"]);
  expect(await other.request("say", "still here")).toBe("still here");

  await until("the room to go", async () => (await yards()).length === 0);
  rollsLeft = Number.POSITIVE_INFINITY;
  bob.type("Bob");
  await bob.hears("Welcome, Bob.");
  bob.type("quit");
  await bob.hears("by the gate");
  await other.leave();
});

it("vouches for the join options that take a fighter back, and for no others", async () => {
  const { room } = await roomPlayer(url, "Cat", { secret: "s" });
  const tried = [{ name: "cat", secret: "s" }, { name: "Cat", secret: "t" }, { name: "Dan", secret: "s" }, 7];
  const answers = tried.map((given) => matchMaker.getLocalRoomById(room.roomId).heldFor(given));
  expect(answers).toEqual(["s", undefined, undefined, undefined]);
  await room.leave();
});

it("keeps a yard that has only telnet players, and frees it when the last has gone", async () => {
  await until("the room to go", async () => (await yards()).length === 0);
  const bob = await telnetPlayer(telnetPort, "Bob");
  (await roomPlayer(url, "Ann")).leave();
  await bob.hears("Ann leaves the yard.");
  bob.type("score");
  await bob.hears("100 of 100");
  bob.leave();
  await until("the room to go", async () => (await yards()).length === 0);
  expect(logged).toEqual([]);
});
