import { afterEach, expect, test, vi } from "vitest";
import { createFrameTimer } from "./frame-time.ts";

afterEach(() => vi.unstubAllGlobals());

test.for([
  ["until the browser has painted it", 1008, 6],
  ["throughout, if the next frame leaves no gap", undefined, 40],
])("a frame counts as work %s", ([, paintedMs, busyMs]) => {
  const channel = { port1: {}, port2: { postMessage: vi.fn() } };
  vi.stubGlobal(
    "MessageChannel",
    vi.fn(
      class {
        port1 = channel.port1;
        port2 = channel.port2;
      },
    ),
  );
  vi.stubGlobal("document", { timeline: { currentTime: 1000 } });
  vi.stubGlobal("performance", { now: () => paintedMs });
  vi.stubGlobal("requestAnimationFrame", vi.fn());
  const done = vi.fn();
  createFrameTimer()(1002, done);
  expect(channel.port2.postMessage).toHaveBeenCalledOnce();
  if (paintedMs) channel.port1.onmessage();
  requestAnimationFrame.mock.calls[0][0](1040);
  expect(done.mock.calls).toEqual([[{ intervalMs: 40, busyMs }]]);
});
