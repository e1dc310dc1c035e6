import { signal } from "@preact/signals";
import { expect, test } from "vitest";
import { parseRoute } from "../platform/address.ts";
import { followRoom } from "./recall.ts";

test.for([
  ["rival", ["ring", "#/join/BCD"]],
  [null, []],
])(
  "a bout that begins fetches from a drill only somebody who is to fence it (seat: %s)",
  ([mySeat, expected]) => {
    const done = [];
    const room = signal({ code: "BCD", stage: "result", mySeat: "rival" });
    const router = { route: signal(parseRoute("#/learn/drill/read")), go: (to) => done.push(to) };
    followRoom({ router, currentRoom: { duel: signal({ room }), follow() {} } }, () => done.push("ring"));
    room.value = { code: "BCD", stage: "fencing", mySeat };
    expect(done).toEqual(expected);
  },
);
