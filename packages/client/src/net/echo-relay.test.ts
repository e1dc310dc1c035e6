import { expect, test, vi } from "vitest";
import { EchoRelay } from "./echo-relay.ts";

test("each probe is answered at once, and only once, however late the page sees it", () => {
  const echo = vi.fn();
  const relay = new EchoRelay(echo);
  for (let second = 0; second < 20; second++) {
    relay.probed(second * 1000);
    expect(echo).toHaveBeenCalledTimes(second + 1);
    if (second >= 2) relay.pageEchoed();
  }
  expect(echo).toHaveBeenCalledTimes(20);
});

test("for a page that has hung, the room is left waiting until the page is back", () => {
  const echo = vi.fn();
  const relay = new EchoRelay(echo);
  for (let second = 0; second <= 4; second++) relay.probed(second * 1000);
  expect(echo).toHaveBeenCalledTimes(4);
  for (let seen = 0; seen <= 4; seen++) relay.pageEchoed();
  expect(echo).toHaveBeenCalledTimes(5);
  relay.probed(60_000);
  expect(echo).toHaveBeenCalledTimes(6);
});
