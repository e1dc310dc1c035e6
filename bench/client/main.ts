// What does the production page cost to fetch, to draw and to keep open?
import { execFileSync } from "node:child_process";
import { Command, InvalidArgumentError, Option } from "commander";
import { QUALITIES } from "../../packages/client/src/platform/settings.ts";
import { launchBrowser } from "../../testkit/browser.ts";
import { contentWith, type HouseRules } from "../../testkit/house-rules.ts";
import { removeFolder } from "../../testkit/processes.ts";
import { NO_LIMITS, repoRoot, startServer } from "../../testkit/server.ts";
import { printTable } from "../support/figures.ts";
import type { Rig } from "./bout.ts";
import { measureBytes } from "./bytes.ts";
import { measureHeap } from "./heap.ts";
import { ROWS } from "./table.ts";

/** One touch wins, from a salute that is already in measure. */
const SHORT_BOUT = { POST_STEP: 3, LINE_LIMIT: 3, STANCE: 1, SALUTE_TIME: 0.2 };

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, from 1 up.");
}

const options = new Command("bench:client")
  .addOption(
    new Option(
      "--only <figures...>",
      "measure only these; `frames` is all the rows of the table of frames",
    ).choices(["bytes", "frames", ...Object.keys(ROWS), "heap"]),
  )
  .addOption(
    new Option("--quality <step>", "the picture's quality, as in Settings")
      .choices(["auto", ...QUALITIES])
      .default("auto"),
  )
  .option("--seconds <count>", "seconds of fencing to time", count, 15)
  .option("--rematches <count>", "rematches between the first and last reading of the heap", count, 20)
  .option("--no-build", "measure the build that is there")
  .option("--json", "print JSON")
  .parse()
  .opts<
    Pick<Rig, "seconds" | "quality"> & { only?: string[]; rematches: number; build: boolean; json?: boolean }
  >();

/** Measures on a server of its own, if the figure was asked for by any of its `names`. */
async function served<T>(names: string[], rules: HouseRules, measure: (url: string) => Promise<T>) {
  if (options.only && !options.only.some((name) => names.includes(name))) return undefined;
  const content = contentWith(rules);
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
  const bytes = await served(["bytes"], {}, (url) => measureBytes(browser, url));
  const frames = [];
  for (const [name, { label, target, rules, measure }] of Object.entries(ROWS)) {
    const reading = await served([name, "frames"], rules, (url) => measure({ ...options, browser, url }));
    if (reading) frames.push({ name, label, target, ...reading });
  }
  const heap = await served(["heap"], SHORT_BOUT, (url) => measureHeap(browser, url, options.rematches));
  const kB = (value: number) => `${(value / 1000).toFixed(0)} kB`;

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
    printTable(
      frames.map(({ label, measured, quality = "", target, isMet }) => ({
        "With no graphics card": label,
        Measured: measured,
        Quality: quality,
        Target: target,
        Met: isMet === undefined ? "" : isMet ? "yes" : "no",
      })),
    );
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
