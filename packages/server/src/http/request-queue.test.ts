import { PassThrough } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { upgradeQueue } from "./request-queue.ts";

test("an address's handshakes take turns, and one that is reset while it waits is passed over", async () => {
  const begun = [];
  const upgrade = upgradeQueue({ addresses: { of: ({ url }) => url[0] } }, ({ url }) => begun.push(url));
  const sockets = ["a1", "a2", "a3", "a4", "b1"].map((url) => {
    const socket = new PassThrough();
    upgrade({ url }, socket, Buffer.of());
    return socket;
  });
  expect(begun).toEqual(["a1", "a2", "b1"]);
  sockets[2].emit("error", new Error("ECONNRESET"));
  await nextTurn();
  expect(begun).toEqual(["a1", "a2", "b1", "a4"]);
});
