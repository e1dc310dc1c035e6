import { Writable } from "node:stream";
import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { batchWrites, joinBatch } from "./write-batch.ts";

function recorder(address = "one") {
  const writes = [];
  const stream = new Writable({
    writev(chunks, done) {
      writes.push(chunks.map(({ chunk }) => String(chunk)));
      done();
    },
  });
  const send = (text) => {
    joinBatch(stream, address);
    stream.write(text);
  };
  return { writes, send };
}

test("a batch makes one write for each socket, in order, and other messages go at once", () => {
  const [left, right] = [recorder(), recorder()];
  batchWrites(() => {
    left.send("confirmation");
    right.send("probe");
    left.send("patch");
  });
  left.send("relay");
  expect(left.writes).toEqual([["confirmation", "patch"], ["relay"]]);
  expect(right.writes).toEqual([["probe"]]);
});

test("what was written before a fault is still sent", () => {
  const { writes, send } = recorder();
  const failing = () => {
    send("confirmation");
    throw new Error("fault");
  };
  expect(() => batchWrites(failing)).toThrow("fault");
  send("goodbye");
  expect(writes).toEqual([["confirmation"], ["goodbye"]]);
});

test("a crowd at one address is written to over several turns, in order, and holds up nobody else", async () => {
  const crowd = Array.from({ length: 80 }, () => recorder("crowd"));
  const fencer = recorder("fencer");
  const written = () => crowd.filter(({ writes }) => writes.length > 0).length;
  batchWrites(() => {
    for (const { send } of [...crowd, fencer]) send("patch");
  });
  expect([written(), fencer.writes]).toEqual([32, [["patch"]]]);
  batchWrites(() => crowd[79].send("next patch"));
  crowd[79].send("goodbye");
  await nextTurn();
  await nextTurn();
  expect(written()).toBe(80);
  expect(crowd[79].writes).toEqual([["patch", "next patch", "goodbye"]]);
});
