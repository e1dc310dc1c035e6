import { Writable } from "node:stream";
import { expect, test } from "vitest";
import { batchWrites, joinBatch } from "./write-batch.ts";

function recorder() {
  const writes = [];
  const stream = new Writable({
    writev(chunks, done) {
      writes.push(chunks.map(({ chunk }) => String(chunk)));
      done();
    },
  });
  const send = (text) => {
    joinBatch(stream);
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
