import { Playback, type Recording, TICK_RATE } from "@hedgerow/shared/duel";
import { makeReplay } from "@hedgerow/shared/replay";
import { reviewBout } from "@hedgerow/shared/review";
import type { Browser } from "playwright-core";
import { recordBout } from "../../testkit/blunders.ts";
import { launchBrowser, openPage, PHONE } from "../../testkit/browser.ts";
import { startServer } from "../../testkit/server.ts";
import { quantile } from "../support/figures.ts";
import { fixtures } from "./fixtures.ts";

const BOUTS = 100;
const PAGE_RUNS = 5;
/** Headless Chromium draws at 60 Hz. */
const FRAME_MS = 1000 / 60;

function fileOf(recording: Recording) {
  const playback = new Playback(recording);
  while (playback.step());
  const { player, rival } = playback.match;
  const fencer = ({ touches }: typeof player) => ({ name: "", neighbour: null, touches });
  const about = {
    playedAt: new Date().toISOString(),
    player: fencer(player),
    rival: fencer(rival),
    series: null,
  };
  return {
    name: "bout.json",
    mimeType: "text/plain",
    buffer: Buffer.from(makeReplay({ ...about, recording })),
  };
}

interface PageRun {
  /** From the press of Review to the chart, the fetching of the worker included. */
  ms: number;
  /** The frames that were missed in that time, and in as long again once the review is done. */
  dropped: number;
  droppedAfter: number;
}

const PRESS_AND_WATCH = `(async () => {
  const nextFrame = () => new Promise(requestAnimationFrame);
  let frameMs = await nextFrame();
  async function droppedUntil(isDone) {
    let dropped = 0;
    while (!isDone()) {
      const lastMs = frameMs;
      frameMs = await nextFrame();
      dropped += Math.max(0, Math.round((frameMs - lastMs) / ${FRAME_MS}) - 1);
    }
    return dropped;
  }
  const pressedMs = performance.now();
  document.querySelector(".review-open").click();
  let charted = 0;
  // The chart is laid out and painted in the frame after the one that finds it.
  const dropped = await droppedUntil(() => document.querySelector(".review-chart") && charted++);
  const ms = performance.now() - pressedMs;
  return { ms, dropped, droppedAfter: await droppedUntil(() => performance.now() > pressedMs + 2 * ms) };
})()`;

/** In a fresh page of a phone's size, while the bout plays. The file is chosen by a tap, which starts the page's sound. */
async function runInPage(browser: Browser, url: string, recording: Recording): Promise<PageRun> {
  const page = await openPage(browser, `${url}/#/replay`, PHONE);
  const picking = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a file" }).click();
  await (await picking).setFiles(fileOf(recording));
  await page.waitForSelector(".bout .stage.lit");
  await page.waitForTimeout(2000);
  const run = await page.evaluate<PageRun>(PRESS_AND_WATCH);
  await page.context().close();
  return run;
}

async function timeInPage(recordings: Recording[]) {
  const server = await startServer();
  try {
    const browser = await launchBrowser();
    const rows = [];
    try {
      for (const recording of recordings) {
        const runs: PageRun[] = [];
        while (runs.length < PAGE_RUNS) runs.push(await runInPage(browser, server.url, recording));
        const median = (key: keyof PageRun) =>
          quantile(
            runs.map((run) => run[key]),
            0.5,
          );
        rows.push({
          boutSeconds: recording.ticks / TICK_RATE,
          medianMs: median("ms"),
          worstMs: Math.max(...runs.map(({ ms }) => ms)),
          dropped: median("dropped"),
          droppedAfter: median("droppedAfter"),
        });
      }
    } finally {
      await browser.close();
    }
    return rows;
  } finally {
    await server.stop();
  }
}

/** Times many reviews in Node, and those of the median bout and the longest in the page. */
export async function measureTiming(seed: number) {
  const recordings: Recording[] = [];
  for (const fixture of fixtures(seed)) if (recordings.push(recordBout(fixture)) === BOUTS) break;
  const times = recordings.map((recording) => {
    const startMs = performance.now();
    reviewBout(recording);
    return performance.now() - startMs;
  });
  const byLength = recordings.toSorted((a, b) => a.ticks - b.ticks);
  return {
    node: { bouts: BOUTS, medianMs: quantile(times, 0.5), worstMs: Math.max(...times) },
    page: await timeInPage(byLength.filter((_, at) => at === BOUTS / 2 || at === BOUTS - 1)),
  };
}
