import { LANE } from "@hedgerow/shared/bots";
import { expect, test } from "vitest";
import { nextCall, nextCallAfter } from "./next-call.ts";

const standing = (beaten, losses = {}) => ({
  wins: Object.fromEntries(beaten.map((who) => [who, 1])),
  losses,
});

test.for([
  ["a newcomer", [], {}, "dimmock", null],
  ["one who has beaten the first", ["dimmock"], {}, "pettifer", null],
  ["one who skipped ahead", ["wickham"], {}, "ashcombe", null],
  ["one who has lost twice", ["dimmock"], { pettifer: 2 }, "pettifer", null],
  ["one who has lost three times", ["dimmock"], { pettifer: 3 }, "dimmock", "pettifer"],
  ["one whom the next down beats too", ["loveday"], { marchbank: 3, loveday: 4 }, "pettifer", "marchbank"],
  ["one who cannot beat the first", [], { dimmock: 3 }, "lesson", "dimmock"],
  ["one who lost far up the lane", ["dimmock"], { thorne: 9 }, "pettifer", null],
  ["one who beat the champion and few else", ["dimmock", "thorne"], {}, "pettifer", null],
  ["one who has beaten everybody", LANE, {}, "thorne", null],
])("the lane's suggestion to %s", ([, beaten, losses, to, stuckOn]) => {
  expect(nextCall(standing(beaten, losses))).toEqual({ to, stuckOn });
});

test.for([
  ["a first win", ["dimmock"], {}, "dimmock", true, "pettifer"],
  ["an easy win", ["dimmock", "loveday"], {}, "dimmock", true, "marchbank"],
  ["the last win", LANE, {}, "thorne", true, undefined],
  ["a second loss", ["dimmock"], { pettifer: 2 }, "pettifer", false, undefined],
  ["a third loss", ["dimmock"], { pettifer: 3 }, "pettifer", false, "dimmock"],
  ["a third loss far up the lane", ["dimmock"], { thorne: 3 }, "thorne", false, "pettifer"],
  ["a third loss far down it", ["wickham"], { loveday: 3 }, "loveday", false, "pettifer"],
  ["a third loss to the first", [], { dimmock: 3 }, "dimmock", false, "lesson"],
])("the result page's suggestion after %s", ([, beaten, losses, who, won, to]) => {
  expect(nextCallAfter(standing(beaten, losses), who, won)?.to).toBe(to);
});
