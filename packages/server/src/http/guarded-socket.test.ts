import { on, once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { batchWrites } from "../base/write-batch.ts";
import { guardedSocket } from "./guarded-socket.ts";

test("a message that waits to be written is not changed when its sender reuses the bytes", async () => {
  const services = { settings: { MAX_MESSAGES_PER_SECOND: 300 } };
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0, WebSocket: guardedSocket(services, 100) });
  await once(server, "listening");
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  const heard = on(client, "message");
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const [socket, request] = await once(server, "connection");
  socket.stream = request.socket;

  const patch = new Uint8Array(3);
  batchWrites(() => {
    socket.send(patch.fill(1));
    socket.send(patch.fill(2));
  });
  expect([...(await heard.next()).value[0]]).toEqual([1, 1, 1]);
  expect([...(await heard.next()).value[0]]).toEqual([2, 2, 2]);
});
