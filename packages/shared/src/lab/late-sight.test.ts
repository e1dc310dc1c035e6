import { expect, it } from "vitest";
import { SEATS, Simulation } from "../duel/index.ts";
import { seeingLate } from "./late-sight.ts";

const parrier = (foe) => ({
  next: (seen) => (seen[foe].action ? { move: 0, commit: "parry" } : { move: 0 }),
});

it.each([14, 15, 24])("a bot %i ticks late answers a stroke that many steps after it began", (ticks) => {
  for (const [seat, foe] of [SEATS, SEATS.toReversed()]) {
    const match = new Simulation();
    match.seat(seat, seeingLate(parrier(foe), ticks));
    while (match.state !== "fence") match.step();
    match.step({ [foe]: { move: 0, commit: "lunge" } });
    const began = match.tick;
    while (match[seat].action === "") match.step();
    expect(match.tick - began).toBe(ticks);
  }
});

it("is handed plain copies of what a screen shows, which never change afterwards", () => {
  const match = new Simulation();
  const handed = [];
  const hoarder = {
    next(...given) {
      handed.push({ given, text: JSON.stringify(given) });
      return { move: 1 };
    },
  };
  match.seat("player", seeingLate(hoarder, 15));
  while (match.tick < 200) match.step({ rival: { move: 1, commit: "sweep" } });
  for (const { given, text } of handed) expect(given).toStrictEqual(JSON.parse(text));
  const [last, ...others] = handed.at(-1).given;
  expect(others).toEqual([]);
  expect(Object.keys(last)).toEqual(["state", "line", "player", "rival"]);
  expect(Object.keys(last.rival)).toEqual(["x", "action", "phase", "phaseTicks", "riposteTicks"]);
});
