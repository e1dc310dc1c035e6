import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { publishLateness } from "./lateness.ts";
import { Metrics } from "./metrics.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["performance"] }));
afterEach(() => vi.useRealTimers());

test("lateness is of the last minute, however often it is read", async () => {
  const metrics = new Metrics();
  const onTick = publishLateness(metrics);
  const p99 = async () =>
    (await metrics.registry.getSingleMetric("hedgerow_tick_lateness_p99_seconds").get()).values[0].value;
  function run(seconds, lateMs) {
    for (let tick = 0; tick < seconds * 60; tick++) onTick({ firstTurnMs: 0, everyRoomMs: lateMs });
    vi.advanceTimersByTime(seconds * 1000);
  }

  run(1, 250);
  run(50, 2);
  expect([await p99(), await p99()]).toEqual([0.25, 0.25]);
  run(10, 2);
  expect(await p99()).toBe(0.002);
  vi.advanceTimersByTime(60_000);
  expect(await p99()).toBe(0);
});
