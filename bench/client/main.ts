// What does the production page cost to fetch, to draw and to keep open?
import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Rules } from "@hedgerow/shared/duel";
import { Command, InvalidArgumentError, Option } from "commander";
import { launchBrowser } from "../../testkit/browser.ts";
import { removeFolder, tempFolder } from "../../testkit/processes.ts";
import { NO_LIMITS, repoRoot, startServer } from "../../testkit/server.ts";
import { printTable } from "../support/figures.ts";
import { measureBytes } from "./bytes.ts";
import { measureFrames } from "./frames.ts";
import { measureHeap } from "./heap.ts";

/** Short steps of the line, so that the bout outlasts the measurement and the lawn fills with posts. */
const LONG_BOUT: Partial<Rules> = { POST_STEP: 0.5 };

/** One touch wins, from a salute that is already in measure. */
const SHORT_BOUT: Partial<Rules> = { POST_STEP: 3, LINE_LIMIT: 3, STANCE: 1, SALUTE_TIME: 0.2 };

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, from 1 up.");
}

const options = new Command("bench:client")
  .addOption(new Option("--only <figure>", "measure one figure").choices(["bytes", "frames", "heap"]))
  .option("--seconds <count>", "seconds of fencing to time", count, 15)
  .option("--rematches <count>", "rematches between the first and last reading of the heap", count, 20)
  .option("--no-build", "measure the build that is there")
  .option("--json", "print JSON")
  .parse()
  .opts<{ only?: string; seconds: number; rematches: number; build: boolean; json?: boolean }>();

async function served<T>(figure: string, rules: Partial<Rules>, measure: (url: string) => Promise<T>) {
  if (options.only && options.only !== figure) return undefined;
  const content = tempFolder("content");
  cpSync(join(repoRoot, "content"), content, { recursive: true });
  writeFileSync(join(content, "tuning.json"), JSON.stringify({ version: 1, ...rules }));
  try {
    const server = await startServer({ ...NO_LIMITS, CONTENT_DIR: content });
    return await measure(server.url).finally(() => server.stop());
  } finally {
    removeFolder(content);
  }
}

if (options.build)
  execFileSync(process.execPath, ["scripts/build.mjs", "server", "client"], { cwd: repoRoot });
const browser = await launchBrowser();
try {
  const bytes = await served("bytes", {}, (url) => measureBytes(browser, url));
  const frames = await served("frames", LONG_BOUT, (url) => measureFrames(browser, url, options.seconds));
  const heap = await served("heap", SHORT_BOUT, (url) => measureHeap(browser, url, options.rematches));
  const kB = (value: number) => `${(value / 1000).toFixed(0)} kB`;
  const ms = (value: number) => `${value.toFixed(1)} ms`;

  if (options.json) {
    console.log(JSON.stringify({ browser: browser.version(), bytes, frames, heap }, null, 2));
  } else {
    if (bytes)
      printTable([
        { Download: "Front page, usable and with its fonts", Sent: kB(bytes.frontPage), Target: "100 kB" },
        { Download: "Up to the first allez", Sent: kB(bytes.firstBout), Target: "" },
        { Download: "Every screen", Sent: kB(bytes.everything), Target: "700 kB" },
        { Download: "Every screen, gzip only", Sent: kB(bytes.everythingGzip), Target: "700 kB" },
      ]);
    if (frames) {
      const timings = Object.entries({ "Processor time": frames.cpuMs, "Elapsed time": frames.elapsedMs });
      printTable(
        timings.map(([name, { median, p99, worst }]) => ({
          "Script per frame": name,
          Median: ms(median),
          "99th percentile": ms(p99),
          Worst: ms(worst),
        })),
      );
      console.log(
        `${frames.frames} frames at ${frames.framesPerSecond.toFixed(0)} a second, with ${frames.attacks} attacks.\n`,
      );
    }
    printTable(
      (heap ?? []).map(({ rematches, dataBytes, codeBytes, domNodes, listeners }) => ({
        Rematches: rematches,
        Data: kB(dataBytes),
        "Compiled code": kB(codeBytes),
        "DOM nodes": domNodes,
        Listeners: listeners,
      })),
    );
  }
} finally {
  await browser.close();
}
