import { DESKTOP } from "../../testkit/browser.ts";
import { quantile } from "../support/figures.ts";
import { busyExchange, close, pageOn, type Rig, warmUp } from "./bout.ts";

/** Chromium's trace events that cover running script. They nest, so only the outermost are counted. */
const SCRIPT = new Set(["FireAnimationFrame", "FunctionCall", "TimerFire", "EventDispatch", "RunMicrotasks"]);

/** Times are in microseconds; `tdur` is the part of `dur` for which the thread had a core. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  tdur?: number;
}

const spreadOf = (values: number[]) => ({
  median: quantile(values, 0.5),
  p99: quantile(values, 0.99),
  worst: quantile(values, 1),
});

/** Adds up all the script that ran from one frame to the next: drawing, socket messages, keys and the HUD. */
function scriptPerFrame(trace: readonly TraceEvent[]) {
  const main = trace.find(({ name }) => name === "FireAnimationFrame");
  const events = trace
    .filter(
      ({ name, pid, tid }) =>
        pid === main?.pid && tid === main.tid && (SCRIPT.has(name) || name === "Commit"),
    )
    .sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const frames: { elapsedMs: number; cpuMs: number }[] = [];
  let frame = { elapsedMs: 0, cpuMs: 0 };
  let busyUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur } of events) {
    if (name === "Commit") {
      frames.push(frame);
      frame = { elapsedMs: 0, cpuMs: 0 };
    } else if (ts >= busyUntil) {
      busyUntil = ts + dur;
      frame.elapsedMs += dur / 1000;
      frame.cpuMs += tdur / 1000;
    }
  }
  // The first holds the cost of starting the trace.
  return frames.slice(1);
}

/** Milliseconds of script for each frame of a busy exchange, by the clock and by the processor. */
export async function measureScript(rig: Rig) {
  const page = await pageOn(rig, DESKTOP);
  await warmUp(page, rig);
  await rig.browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"],
  });
  const { quality } = await busyExchange(page, rig);
  const trace: { traceEvents: TraceEvent[] } = JSON.parse((await rig.browser.stopTracing()).toString());
  await close(page);

  const frames = scriptPerFrame(trace.traceEvents);
  if (frames.length === 0) throw new Error("The trace holds no frames.");
  return {
    quality,
    frames: frames.length,
    elapsedMs: spreadOf(frames.map(({ elapsedMs }) => elapsedMs)),
    cpuMs: spreadOf(frames.map(({ cpuMs }) => cpuMs)),
  };
}
