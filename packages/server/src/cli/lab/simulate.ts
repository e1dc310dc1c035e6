import { stat, writeFile } from "node:fs/promises";
import { STOCK_TUNING } from "@hedgerow/shared/bots";
import { TICK_RATE } from "@hedgerow/shared/duel";
import { type ContestantName, playSeries } from "@hedgerow/shared/lab";
import { causeOf, Failure } from "../../base/failure.ts";
import { readTuningFile } from "../../base/tuning-file.ts";
import { plotsPage } from "./plots-page.ts";
import { withProgress } from "./progress.ts";
import { describeReport, type Report } from "./report.ts";

export interface SimulateOptions {
  bouts: number;
  seed: number;
  tuning?: string;
  plots?: string;
  json?: boolean;
}

async function isSameFile(one: string, other: string): Promise<boolean> {
  const [a, b] = await Promise.all([one, other].map((path) => stat(path).catch(() => null)));
  return !!a && !!b && a.dev === b.dev && a.ino === b.ino;
}

export async function simulate(
  player: ContestantName,
  rival: ContestantName,
  options: SimulateOptions,
): Promise<void> {
  const { bouts, seed, plots } = options;
  const tuning = options.tuning === undefined ? STOCK_TUNING : await readTuningFile(options.tuning);
  if (plots && options.tuning && (await isSameFile(plots, options.tuning)))
    throw new Failure(`--plots would overwrite the tuning file ${options.tuning}`);

  const began = performance.now();
  const tally = withProgress("bouts", bouts, (show) =>
    playSeries({ player, rival, seed, tuning }, bouts, show),
  );
  const report: Report = {
    version: 1,
    player,
    rival,
    seed,
    tuning: options.tuning ?? null,
    ...tally.summary(),
    timesRealTime: Math.round(tally.ticks / TICK_RATE / ((performance.now() - began) / 1000)),
  };
  // The figures go out first: a page that cannot be written must not cost a long run.
  console.log(options.json ? JSON.stringify(report, null, 2) : describeReport(report));
  if (plots === undefined) return;
  await writeFile(plots, plotsPage(report, tally)).catch((error) => {
    throw new Failure(`cannot write the plots to ${plots}: ${causeOf(error)}`);
  });
  if (!options.json) console.log(`\nPlots are in ${plots}`);
}
