import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { AddressTraffic } from "./address-traffic.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Groups of `[sockets, messages a second]` at one address. Gives how many of each are left after a minute. */
function survivors(...groups) {
  const traffic = new AddressTraffic(4000);
  const crowds = groups.map(([count, rate]) =>
    Array.from({ length: count }, () => {
      const socket = { rate, spent: 0, shed: () => traffic.sockets.delete(socket) };
      traffic.sockets.add(socket);
      return socket;
    }),
  );
  for (let step = 0; step < 600; step++) {
    vi.advanceTimersByTime(100);
    for (const socket of traffic.sockets) traffic.spend(socket, socket.rate / 10);
    traffic.forgetOld();
  }
  return crowds.map((crowd) => crowd.filter((socket) => traffic.sockets.has(socket)).length);
}

test("a school of 200 is left alone, at three times a fencer's pace", () => {
  expect(survivors([200, 18])).toEqual([200]);
});

test("of 245 bots at 60 a second, those that fit are left, and so is every pupil beside them", () => {
  const [pupils, bots] = survivors([200, 6], [245, 60]);
  expect(pupils).toBe(200);
  expect(bots).toBeLessThanOrEqual((4000 - 200 * 6) / 60);
  expect(bots).toBeGreaterThan(35);
});

test("fourteen bots at 270 a second are all that one address may keep", () => {
  expect(survivors([100, 270])).toEqual([14]);
});
