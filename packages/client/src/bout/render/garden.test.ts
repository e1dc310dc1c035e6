import { afterEach, expect, test, vi } from "vitest";
import { Garden } from "./garden.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const requestOf = (key) => ({ key, scale: 100, flat: false });

test("a garden that cannot be painted is reported, leaves the last on stage, and is asked for again after 3 s", async () => {
  vi.useFakeTimers();
  vi.stubGlobal("reportError", vi.fn());
  const baked = { image: { close() {} } };
  const land = { sky: baked, glaze: baked, lawns: { player: { rows: [] }, rival: { rows: [] } } };
  const paint = vi.fn(async (request) => ({ ...request, land, timber: {}, scars: [], pieces: [] }));
  const garden = new Garden({}, { garden: paint });
  async function wantFor(ms, key) {
    for (let passed = 0; passed < ms; passed += 100) {
      garden.want(requestOf(key));
      await vi.advanceTimersByTimeAsync(100);
    }
    return [garden.art.key, paint.mock.calls.length];
  }
  expect(await wantFor(1000, "friends")).toEqual(["friends", 1]);

  const error = new Error("No room for a canvas.");
  paint.mockRejectedValueOnce(error);
  expect(await wantFor(3000, "wickham")).toEqual(["friends", 2]);
  expect(reportError.mock.calls).toEqual([[error]]);
  expect(await wantFor(100, "wickham")).toEqual(["wickham", 3]);
  expect(await wantFor(10_000, "wickham")).toEqual(["wickham", 3]);
});
