import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { parseRoute } from "../platform/address.ts";
import { CurrentRoom } from "./current-room.ts";

test.for([
  ["#/join/bcd.", true, []],
  ["#/", true, ["hangUp"]],
  ["#/join/FGH", true, ["hangUp"]],
  ["#/", false, ["leave"]],
])("going to %s never concedes (fencing: %s)", ([hash, isFencing, expected]) => {
  const done = [];
  const current = new CurrentRoom();
  const [hangUp, leave] = ["hangUp", "leave"].map((act) => () => done.push(act));
  current.duel.value = { room: signal({ code: "BCD" }), isFencing, hangUp, leave };
  current.follow(parseRoute(hash));
  expect(done).toEqual(expected);
});
