/** Holds the duel's sockets off the thread that draws, so that a long frame is never taken for a slow link. */
import type { Client, Room } from "@colyseus/sdk";
import { EchoRelay } from "./echo-relay.ts";
import { openSocket } from "./open-socket.ts";
import type { PageMessage, SocketRequest, WorkerMessage } from "./socket-messages.ts";

/**
 * What to add to this thread's `performance.now()` to get the page's. Each message from the page gives a figure that
 * is too low by its time in transit, so the largest is kept. The threads' `timeOrigin`s cannot be compared for this,
 * because they drift apart while a device sleeps.
 */
let pageOffsetMs = Number.NEGATIVE_INFINITY;

function notePageTime(sentMs: number): void {
  pageOffsetMs = Math.max(pageOffsetMs, sentMs - performance.now());
}

async function join(client: Client, { method, room, options, needsState }: SocketRequest): Promise<Room> {
  const socket = await client[method](room, options);
  if (!needsState) return socket;
  return new Promise((resolve, reject) => {
    socket.onStateChange.once(() => resolve(socket));
    socket.onLeave.once((code) => reject({ code }));
  });
}

function relay(socket: Room, port: MessagePort, post: (message: WorkerMessage) => void): void {
  const echoes = new EchoRelay(() => socket.send("e"));
  post({ kind: "opened", roomId: socket.roomId, sessionId: socket.sessionId, state: socket.state?.toJSON() });
  socket.onStateChange((state) => post({ kind: "state", state: state.toJSON() }));
  socket.onMessage("*", (type, payload) => {
    const nowMs = performance.now();
    if (type === "p") echoes.probed(nowMs);
    post({ kind: "message", type, payload, arrivedMs: nowMs + pageOffsetMs });
  });
  socket.onLeave((code) => {
    post({ kind: "closed", code });
    port.close();
  });
  port.onmessage = ({ data }: MessageEvent<PageMessage>) => {
    notePageTime(data.sentMs);
    if (data.kind === "leave") void socket.leave(data.consented);
    else if (data.kind === "ping") socket.ping((ms) => post({ kind: "pong", ms }));
    else if (data.type === "e") echoes.pageEchoed();
    else socket.send(data.type, data.payload);
  };
}

addEventListener("message", ({ data: request, ports: [port] }: MessageEvent<SocketRequest>) => {
  if (!port) return;
  notePageTime(request.sentMs);
  const post = (message: WorkerMessage) => port.postMessage(message);
  const attempt = new AbortController();
  port.onmessage = () => attempt.abort();
  const rejoin = request.isRejoin ? attempt.signal : undefined;
  openSocket((client) => join(client, request), { site: request.site, rejoin }).then(
    (socket) => relay(socket, port, post),
    (error) => {
      post({ kind: "refused", code: error?.code, message: error?.message });
      port.close();
    },
  );
});

postMessage("ready");
