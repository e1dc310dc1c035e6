import { expect, it } from "vitest";
import { STOCK_RULES } from "../duel/rules.ts";
import { chanceOfWinning, type Standing, stakeOf } from "./chance.ts";

const LEVEL: Standing = {
  line: 0,
  postsDriven: 0,
  touches: { player: 0, rival: 0 },
  ripostes: { player: 0, rival: 0 },
  clockTicks: 0,
  ticksLeft: 18_000,
};
const chance = (standing: Partial<Standing>, rules = {}) =>
  chanceOfWinning({ ...LEVEL, ...standing }, { ...STOCK_RULES, ...rules });

it("gives strangers on level ground a half each, and favours neither seat", () => {
  expect(chance({})).toBe(0.5);
  const ahead = chance({ line: 3, touches: { player: 4, rival: 1 } });
  expect(ahead).toBeGreaterThan(0.75);
  expect(chance({ line: -3, touches: { player: 1, rival: 4 } })).toBeCloseTo(1 - ahead, 9);
});

it("on the same ground, favours whoever has scored more touches, or more of them by riposte", () => {
  const even = { player: 6, rival: 6 };
  expect(chance({ touches: { player: 8, rival: 4 } })).toBeGreaterThan(0.65);
  expect(chance({ touches: even, ripostes: { player: 0, rival: 6 } })).toBeLessThan(0.45);
});

it("lets the ground count for more as the clock runs out, and the next touch decide if it is level", () => {
  expect(chance({ line: 1 })).toBeLessThan(0.65);
  expect(chance({ line: 1, ticksLeft: 30 })).toBeGreaterThan(0.9);
  expect(chance({ ticksLeft: 0 })).toBe(0.5);
  expect(stakeOf({ ...LEVEL, ticksLeft: 0 }, STOCK_RULES)).toBe(0.5);
});

it("follows house rules", () => {
  // Any touch reaches a hedge, so a head start is worth nothing.
  expect(chance({ line: 0.3, ticksLeft: Infinity }, { LINE_LIMIT: 0.5, POST_STEP: 5 })).toBe(0.5);
  expect(chance({ line: 2 }, { LINE_LIMIT: 2.5 })).toBeGreaterThan(chance({ line: 2 }) + 0.1);
  expect(chance({ line: -2 }, { LINE_LIMIT: 2 })).toBe(0);
});
