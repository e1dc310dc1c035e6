import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Ticker } from "./ticker.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test("twenty rooms share one timer, and each gets 3,600 ticks in a minute", () => {
  const ticker = new Ticker();
  const rooms = Array.from({ length: 20 }, () => ({ isDue: () => true, tick: vi.fn() }));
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
    ({ everyRoomMs }) => lateness.push(everyRoomMs),
  );
  const times = [];
  ticker.add({ isDue: () => true, tick: (nowMs) => times.push(nowMs) });
  vi.advanceTimersByTime(1005);
  stalledMs = 500;
  vi.advanceTimersByTime(500);
  expect(lateness.length).toBe(120);
  expect(Math.max(...lateness)).toBeCloseTo(500, -1);
  expect(times.at(-1) - 2000).toBeLessThanOrEqual(1);
  expect(times).toHaveLength(90);
});

/** An address with 200 rooms, and after it a bystander. Each room takes 0.1 ms. */
function crowded() {
  const run = { busyMs: 0, order: [], lateness: [] };
  const ticker = new Ticker(
    () => performance.now() + run.busyMs,
    (lateness) => run.lateness.push(lateness),
  );
  const rooms = [...Array(200).fill("crowd"), "bystander"].map((address, at) => {
    const room = {
      isDue: () => !run.order.includes(at),
      tick() {
        run.order.push(at);
        run.busyMs += 0.1;
      },
    };
    ticker.add(room);
    ticker.charge(room, address);
    return room;
  });
  return { run, ticker, rooms };
}

test("a bystander waits for 32 of an address's 200 rooms, and the rest run in later turns", () => {
  const { run } = crowded();
  vi.advanceTimersByTime(60);
  expect(run.order.indexOf(200)).toBe(32);
  expect(run.order).toHaveLength(201);
  expect(run.lateness[0].firstTurnMs).toBeLessThan(4.5);
  expect(Math.max(...run.lateness.map(({ everyRoomMs }) => everyRoomMs))).toBeGreaterThan(19.9);
});

test("a room that closes while it waits its turn is not ticked", () => {
  const { run, ticker, rooms } = crowded();
  rooms[200].tick = () => ticker.remove(rooms[100]);
  vi.advanceTimersByTime(60);
  expect(run.order).toHaveLength(199);
  expect(run.order).not.toContain(100);
});
