import { Client } from "@colyseus/sdk";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startServer, until } from "../../testkit/server.ts";

// This file uses nothing of the project but its server: only what docs/protocol.md says.

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

function listen(room) {
  const heard = { events: [], seqs: [], refusals: [], ticks: [] };
  room.onMessage("events", ({ seq, events }) => {
    heard.ticks.push(events);
    heard.events.push(...events);
    heard.seqs.push(...events.map((_, at) => seq + at));
  });
  room.onMessage("refused", (refusal) => heard.refusals.push(refusal));
  return heard;
}

test("a plain SDK client scores a touch, and both hear every event once, in order", async () => {
  const host = await new Client(server.url).create("duel", { name: "Bot" });
  const hostHeard = listen(host);
  const guest = await new Client(server.url).joinById(host.roomId);
  const guestHeard = listen(guest);
  host.onStateChange(({ state, player, rival }) => {
    if (state !== "fence" || player.phase !== "guard") return;
    host.send("intent", rival.x - player.x > 2.5 ? { move: 1 } : { move: 0, commit: "sweep" });
    if (rival.x - player.x > 2.2) host.send("intent", { move: 1 });
  });

  await until("a touch", () => guest.state.player?.touches === 1 && hostHeard.events.includes("post"));
  expect(guest.state.line).toBe(1.15);
  expect(guest.state.player.sessionId).toBe(host.sessionId);
  expect(guest.state.player.name).toBe("Bot");
  await host.leave();
  await until("the forfeit", () => guest.state.state === "over");

  expect(guest.state).toMatchObject({
    winner: "rival",
    announce: "forfeit",
    fxEvent: "over:rival",
    stage: "result",
  });
  expect(guestHeard.events.slice(0, 2)).toEqual(["salute", "allez"]);
  expect(guestHeard.ticks).toContainEqual(["touch:player", "post"]);
  expect(guestHeard.events.slice(0, hostHeard.events.length)).toEqual(hostHeard.events);
  expect(guestHeard.seqs).toEqual(guestHeard.seqs.map((_, at) => guestHeard.seqs[0] + at));
  expect(guestHeard.seqs.at(-1)).toBe(guest.state.fxSeq);
  await until("the replay", () => guest.state.replayStatus === "kept");
  await guest.leave();
  await until("the room to be freed", async () => (await server.metric("hedgerow_duel_rooms")) === 0);
});

test("a neighbour fences a client that only stands there", async () => {
  const room = await new Client(server.url).create("duel", { neighbour: "ashcombe" });
  const heard = listen(room);
  await until("the neighbour's touch", () => heard.events.includes("touch:rival") && room.state.line < 0);
  expect(room.state).toMatchObject({ neighbour: "ashcombe", stage: "fencing" });
  await room.leave();
});

test("the SDK's own reconnection takes back the seat", async () => {
  const client = new Client(server.url);
  const room = await client.create("duel", { neighbour: "pettifer" });
  listen(room);
  await until("the bout", () => room.state.stage === "fencing");
  room.reconnection.enabled = false;
  const { reconnectionToken, sessionId } = room;
  await room.leave(false);
  const back = await client.reconnect(reconnectionToken);
  listen(back);
  await until("the bout to go on", () => back.state.stage === "fencing" && back.state.player.connected);
  expect(back.state.player.sessionId).toBe(sessionId);
  await back.leave();
});
