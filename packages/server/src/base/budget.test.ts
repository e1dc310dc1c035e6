import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { perMinute } from "./budget.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const taken = (budget, key) => Array.from({ length: 100 }, () => budget.take(key)).filter(Boolean).length;

test("each key has its own burst, which comes back evenly and never grows past its size", () => {
  const budget = perMinute(30);
  expect([taken(budget, "a"), taken(budget, "b"), budget.waitMs("a")]).toEqual([30, 30, 2000]);
  vi.advanceTimersByTime(10_000);
  expect(taken(budget, "a")).toBe(5);
  vi.advanceTimersByTime(3_600_000);
  expect(taken(budget, "a")).toBe(30);
});

test("a debt is paid off before anything more is given", () => {
  const budget = perMinute(30);
  budget.charge("a", 60);
  expect(budget.waitMs("a")).toBe(62_000);
});

test("setting the system's clock changes nothing", () => {
  const budget = perMinute(30);
  taken(budget, "a");
  vi.setSystemTime(Date.now() - 3_600_000);
  vi.advanceTimersByTime(2000);
  expect(taken(budget, "a")).toBe(1);
});
