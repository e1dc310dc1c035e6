import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@hedgerow/shared/duel";
import type { Browser, Page } from "playwright-core";
import { DESKTOP, openPage } from "../../testkit/browser.ts";
import { quantile } from "../support/figures.ts";
import { type Boards, callOn } from "./bout.ts";

const WARM_UP_SECONDS = 4;
const STROKE_KEYS = ["KeyJ", "KeyJ", "KeyK", "KeyL", "Space", "Space"];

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

interface Spread {
  median: number;
  p99: number;
  worst: number;
}

export interface Frames {
  frames: number;
  attacks: number;
  framesPerSecond: number;
  /** Milliseconds of script for each frame, by the clock and by the processor. */
  elapsedMs: Spread;
  cpuMs: Spread;
}

const spreadOf = (values: number[]): Spread => ({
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

/** Walks in and strikes or parries as fast as the rules allow. */
async function brawl(page: Page, random: Random, seconds: number): Promise<void> {
  await page.keyboard.down("KeyD");
  for (const end = performance.now() + seconds * 1000; performance.now() < end; await sleep(120))
    await page.keyboard.press(STROKE_KEYS[Math.floor(random.next() * STROKE_KEYS.length)] ?? "KeyJ");
}

/** `url` must serve house rules under which the bout outlasts the measurement. */
export async function measureFrames(browser: Browser, url: string, seconds: number): Promise<Frames> {
  const page = await openPage(browser, url, DESKTOP);
  const random = new Random(1);
  const attacks = () => page.locator(".stage").evaluate((stage: Boards) => stage.view?.exchanges.length ?? 0);
  await callOn(page, "ashcombe");
  await brawl(page, random, WARM_UP_SECONDS);

  const before = await attacks();
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"],
  });
  await brawl(page, random, seconds);
  const after = await attacks();
  const trace: { traceEvents: TraceEvent[] } = JSON.parse((await browser.stopTracing()).toString());
  await page.context().close();
  if (page.errors.length > 0) throw new Error(page.errors.join("\n"));

  const frames = scriptPerFrame(trace.traceEvents);
  if (frames.length === 0 || after <= before) throw new Error("The trace holds no fencing.");
  return {
    frames: frames.length,
    attacks: after - before,
    framesPerSecond: frames.length / seconds,
    elapsedMs: spreadOf(frames.map(({ elapsedMs }) => elapsedMs)),
    cpuMs: spreadOf(frames.map(({ cpuMs }) => cpuMs)),
  };
}
