import { setImmediate as nextTurn } from "node:timers/promises";
import { expect, test } from "vitest";
import { FairQueue } from "./fair-queue.ts";

test("a burst is spread over turns in its own order, and holds up no other key", async () => {
  const queue = new FairQueue(2, 100);
  const done = [];
  const add = (...names) => {
    for (const name of names) queue.run(name[0], () => done.push(name));
  };
  add("a1", "a2", "a3", "a4", "a5", "b1");
  expect(done.splice(0)).toEqual(["a1", "a2", "b1"]);
  await nextTurn();
  add("a6", "b2");
  expect(done.splice(0)).toEqual(["a3", "a4", "b2"]);
  await nextTurn();
  expect(done.splice(0)).toEqual(["a5", "a6"]);
  await nextTurn();
  add("a7", "a8", "a9");
  expect(done.splice(0)).toEqual(["a7", "a8"]);
  await nextTurn();
  expect(done).toEqual(["a9"]);
});

test("no more of a key's jobs wait than it has room for, and none is lost or reordered", async () => {
  const queue = new FairQueue(1000, 4096);
  const all = Array.from({ length: 10_000 }, (_, at) => at);
  const done = [];
  for (const at of all) queue.run("flood", () => done.push(at));
  expect(done).toEqual(all.slice(0, -4096));
  expect([queue.isFull("flood"), queue.isFull("other")]).toEqual([true, false]);
  for (let turn = 0; turn < 5; turn++) await nextTurn();
  expect(done).toEqual(all);
});
