import { expect, it } from "vitest";
import { STOCK_TUNING } from "../bots/tuning.ts";
import { DuelMatch } from "./duel-match.ts";

it("takes only the keys that change, as a tuning file does", () => {
  const neighbours = { ashcombe: { mind: { reactionTicks: 20, habit: "none" } } };
  const tuning = { version: 1, LINE_LIMIT: 5, ACTIONS: { lunge: { reach: 3.3 } }, neighbours };
  const match = new DuelMatch({ neighbour: "ashcombe", tuning });
  while (match.state !== "over") match.step();
  expect(match.line).toBe(-5);
  expect(match.tuning.ACTIONS.lunge).toEqual({ ...STOCK_TUNING.ACTIONS.lunge, reach: 3.3 });
});

it.each([
  [{ LINE_LIMT: 5 }, /LINE_LIMT is not a known key/],
  [{ ACTIONS: { lunge: { reach: "far" } } }, /ACTIONS\.lunge\.reach must be a number/],
  [{ LEASH: 1 }, /LEASH must be at least STANCE/],
])("refuses %o by name", (tuning, message) => {
  expect(() => new DuelMatch({ tuning })).toThrow(message);
});
