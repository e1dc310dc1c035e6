import { once } from "node:events";
import { Client, Protocol } from "@colyseus/sdk";
import { WebSocket } from "ws";
import { startServer, until } from "../../testkit/server.ts";

/** Waits for a room's first state. `closed` is set to the close code and reason when its socket ends. */
export async function entered(joining) {
  const room = await joining;
  room.reconnection.enabled = false;
  room.heard = [];
  room.onMessage("*", (type, message) => room.heard.push({ type, message }));
  room.onLeave((code, reason) => {
    room.closed = { code, reason };
  });
  if (room.serializerId === "schema")
    await until("the first state", () => room.serializer.decoder.root.refs.size > 1);
  return room;
}

/** What the second fencer's page would keep across a reload. */
export const GUEST_KEY = "the-key-of-one-tab";

/** Two fencers in one bout, who came in by the given addresses and stand still. */
export async function startBout(url, guestUrl = url, inviter = undefined) {
  const host = inviter ?? (await entered(new Client(url).create("duel", { name: "Ada" })));
  const guest = await entered(new Client(guestUrl).joinById(host.roomId, { name: "Bea", key: GUEST_KEY }));
  await until("the allez", () => host.state.state === "fence" && guest.state.state === "fence");
  return { host, guest };
}

/** Walks in and sweeps, which lands at any close gap, until `done`. */
export async function attack(room, done = () => room.state.winner) {
  const timer = setInterval(() => {
    const { player, rival } = room.state;
    room.send("intent", rival.x - player.x < 2.3 ? { move: 1, commit: "sweep" } : { move: 1 });
  }, 100);
  try {
    await until("the attack to tell", done, 120_000);
  } finally {
    clearInterval(timer);
  }
}

/** Plays a bout to its end and gives the id of its stored replay. */
export async function finish({ host, guest }) {
  await attack(host);
  await until(
    "both to see the result",
    () => host.state.winner === "player" && guest.state.winner === "player",
  );
  return until("the replay to be kept", () => host.state.replayId);
}

/** Asks for a seat as the SDK does, but opens no socket. */
export async function matchmake(url, path, options = {}, headers = {}) {
  const response = await fetch(`${url}/matchmake/${path}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: typeof options === "string" ? options : JSON.stringify(options),
  });
  return { status: response.status, ...(await response.json()) };
}

export const socketUrl = (url, seat) =>
  `${url.replace("http", "ws")}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}` +
  (seat.reconnectionToken ? `&reconnectionToken=${seat.reconnectionToken}` : "");

export const from = (address) => ({ "X-Forwarded-For": address });

export const healthOf = async (url) => (await (await fetch(`${url}/healthz`)).json()).status;

/** A bare socket in a room of its own, or in the given seat. */
export async function bareSocket(url, { seat, ...options } = {}) {
  const socket = new WebSocket(socketUrl(url, seat ?? (await matchmake(url, "create/duel"))), options);
  socket.on("error", () => {});
  socket.ended = new Promise((done) =>
    socket.on("close", (code, reason) => done({ code, reason: String(reason) })),
  );
  socket.joined = await Promise.race([
    once(socket, "message").then(([data]) => data[0] === Protocol.JOIN_ROOM),
    socket.ended.then(() => false),
  ]);
  if (socket.joined) socket.send(Buffer.of(Protocol.JOIN_ROOM));
  return socket;
}

export async function serverFor({ onTestFinished }, env, nodeArgs) {
  const server = await startServer(env, nodeArgs);
  onTestFinished(() => server.stop());
  return server;
}
