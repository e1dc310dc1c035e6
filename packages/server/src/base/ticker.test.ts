import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Ticker } from "./ticker.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("twenty rooms share one timer, and each gets 3,600 ticks in a minute", () => {
  const ticker = new Ticker();
  const rooms = Array.from({ length: 20 }, () => ({ tick: vi.fn() }));
  for (const room of rooms) ticker.add(room);
  expect(vi.getTimerCount()).toBe(1);
  vi.advanceTimersByTime(60_005);
  expect(rooms.map(({ tick }) => tick.mock.calls.length)).toEqual(Array(20).fill(3600));

  for (const room of rooms) ticker.remove(room);
  vi.advanceTimersByTime(20);
  expect(vi.getTimerCount()).toBe(0);
});

test("every tick that a stall passes over counts as late, and the beat goes on where it would have been", () => {
  let stalledMs = 0;
  const lateness = [];
  const ticker = new Ticker(
    () => performance.now() + stalledMs,
    (lateMs) => lateness.push(lateMs),
  );
  const times = [];
  ticker.add({ tick: (nowMs) => times.push(nowMs) });
  vi.advanceTimersByTime(1005);
  stalledMs = 500;
  vi.advanceTimersByTime(500);
  expect(lateness.length).toBe(120);
  expect(Math.max(...lateness)).toBeCloseTo(500, -1);
  expect(times.at(-1) - 2000).toBeLessThanOrEqual(1);
  expect(times).toHaveLength(90);
});
