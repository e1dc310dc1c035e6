import { Simulation, STOCK_RULES } from "@hedgerow/shared/duel";
import { expect, test } from "vitest";
import { LocalSession } from "../../session/local-session.ts";
import { Readout } from "./readout.ts";

/** Nobody strikes, and only the player may `move`. Gives each face that the clock showed, and what was said of it. */
function standOff(rules, seconds, move = 0) {
  const session = new LocalSession({ match: new Simulation({ ...STOCK_RULES, ...rules }), mySeat: "player" });
  session.input({ move });
  const [faces, said] = [[], []];
  const readout = new Readout((words) => said.push(words));
  readout.clock.subscribe((face) => faces.push(face));
  for (let nowMs = 0; nowMs < seconds * 1000; nowMs += 100)
    readout.update(session.view, session.advance(nowMs), nowMs, true);
  return { faces, said: said.filter((words) => /seconds left|Time is up/.test(words)) };
}

const countdown = Array.from({ length: 30 }, (_, at) => 30 - at);

test("the clock shows for the last 30 seconds, and on level ground says that the next touch wins", () => {
  expect(standOff({}, 310)).toEqual({
    faces: [null, ...countdown, "level"],
    said: [
      "30 seconds left. At time, the ground decides.",
      "10 seconds left. At time, the ground decides.",
      "Sudden death: Time is up and the ground is level. The next touch wins.",
    ],
  });
});

test("the clock goes when the ground has decided", () => {
  expect(standOff({ BOUT_TIME: 40, START_LINE: 1 }, 45).faces).toEqual([null, ...countdown, null]);
});

test("the clock says why it waits for a leader who has run", () => {
  const { faces, said } = standOff({ BOUT_TIME: 40, START_LINE: 1 }, 45, -1);
  expect(faces).toEqual([null, ...countdown, "run"]);
  expect(said.slice(2)).toEqual(["Time is up, but is not called until the leader stands their ground."]);
});

test.each([
  ["with more than 30 seconds left", {}, 270],
  ["under rules with no limit", { BOUT_TIME: 0 }, 310],
])("there is no clock %s", (_, rules, seconds) => {
  expect(standOff(rules, seconds)).toEqual({ faces: [null], said: [] });
});
