import { describe, expect, it } from "vitest";
import { Governor } from "./governor.ts";

const SIXTY = 1000 / 60;
const each = (ms) => ({ low: ms, medium: ms, high: ms, full: ms });

/**
 * Runs a machine for a while, and gives each change of quality with its time. `thread` and `card` are the
 * milliseconds that each needs for a frame at each step; `screenMs` is how often the screen offers one.
 */
function run(
  governor,
  seconds,
  { thread, card = each(0), screenMs = SIXTY, isLull = (ms) => ms % 4000 < 1800 },
) {
  const changes = [];
  for (let nowMs = 0; nowMs < seconds * 1000; ) {
    const { quality } = governor;
    const isUnpainted = governor.wantsProbe && isLull(nowMs);
    const costMs = isUnpainted ? 1 : Math.max(thread[quality], card[quality]);
    const intervalMs = Math.ceil(costMs / screenMs) * screenMs;
    if (isUnpainted) governor.noteUnpainted(intervalMs);
    else governor.note({ intervalMs, busyMs: thread[quality] }, isLull(nowMs));
    nowMs += intervalMs;
    if (governor.quality !== quality) changes.push({ quality: governor.quality, seconds: nowMs / 1000 });
  }
  return changes;
}

const steps = (changes) => changes.map(({ quality }) => quality);

describe("the quality", () => {
  it.each([60, 144, 50])("stays full on a capable machine with a screen of %i", (fps) => {
    expect(run(new Governor("full"), 600, { thread: each(4), screenMs: 1000 / fps })).toEqual([]);
  });

  it("steps down within seconds to the first step that keeps up, and stays there", () => {
    const changes = run(new Governor("full"), 600, { thread: { low: 6, medium: 14, high: 45, full: 150 } });
    expect(steps(changes)).toEqual(["high", "medium"]);
    expect(changes.at(-1).seconds).toBeLessThan(3);
  });

  it("climbs to full within seconds where there is time to spare, but not in the middle of an exchange", () => {
    expect(run(new Governor("low"), 2, { thread: each(4) }).at(-1).quality).toBe("full");
    expect(run(new Governor("low"), 60, { thread: each(4), isLull: () => false })).toEqual([]);
  });

  it("does not flap below a step that is too slow: each try comes four times later than the last", () => {
    const changes = run(new Governor("low"), 600, { thread: { low: 7, medium: 30, high: 90, full: 90 } });
    expect(steps(changes)).toEqual(["medium", "low", "medium", "low", "medium", "low"]);
    expect(changes[2].seconds).toBeGreaterThan(30);
    expect(changes[4].seconds - changes[3].seconds).toBeGreaterThan(120);
  });

  it.each([3, 12, 20])(
    "does not step down when power saving caps frames at 30, with %i ms of work in each",
    (ms) => {
      const governor = new Governor("full");
      run(governor, 10, { thread: each(4) });
      expect(run(governor, 600, { thread: each(ms), screenMs: 2 * SIXTY })).toEqual([]);
    },
  );

  it("does step down at 30 frames a second when the graphics card is the cause", () => {
    const changes = run(new Governor("full"), 20, { thread: each(4), card: { ...each(9), full: 25 } });
    expect(steps(changes)).toEqual(["high"]);
  });

  it("steps down under a cap when it cannot keep up even with that", () => {
    const thread = { low: 10, medium: 20, high: 60, full: 60 };
    expect(steps(run(new Governor("full"), 600, { thread, screenMs: 2 * SIXTY }))).toEqual([
      "high",
      "medium",
    ]);
  });

  it("ignores a stall, and a spell in a hidden tab", () => {
    const governor = new Governor("full");
    for (const intervalMs of [400, 60_000, 400]) {
      governor.note({ intervalMs, busyMs: intervalMs }, true);
      expect(run(governor, 0.3, { thread: each(12) })).toEqual([]);
    }
    expect(governor.quality).toBe("full");
  });

  it("comes back up when whatever slowed the machine has gone", () => {
    const governor = new Governor("full");
    run(governor, 10, { thread: each(60) });
    expect(governor.quality).toBe("low");
    run(governor, 40, { thread: each(4) });
    expect(governor.quality).toBe("full");
  });
});
