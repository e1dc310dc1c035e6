import { Console } from "node:console";
import { stat, writeFile } from "node:fs/promises";
import { engineBot, STOCK_TUNING } from "@hedgerow/shared/bots";
import { type Seat, TICK_MS, TICK_RATE } from "@hedgerow/shared/duel";
import { type Contestant, type ContestantName, playSeries } from "@hedgerow/shared/lab";
import { readEngineFile } from "../../base/engine-file.ts";
import { causeOf, Failure } from "../../base/failure.ts";
import { readTuningFile } from "../../base/tuning-file.ts";
import { USUAL_REACTION_MS } from "../arguments.ts";
import { loadBotFile } from "./bot-file.ts";
import { plotsPage } from "./plots-page.ts";
import { withProgress } from "./progress.ts";
import { describeReport, type Report } from "./report.ts";

/** Who is asked for on the command line. */
export type Entrant = ContestantName | { kind: "bot" | "engine"; file: string };

export interface SimulateOptions {
  bouts: number;
  seed: number;
  /** In milliseconds. */
  reaction?: number;
  tuning?: string;
  plots?: string;
  json?: boolean;
}

async function isSameFile(one: string, other: string): Promise<boolean> {
  const [a, b] = await Promise.all([one, other].map((path) => stat(path).catch(() => null)));
  return !!a && !!b && a.dev === b.dev && a.ino === b.ino;
}

const nameOf = (entrant: Entrant): string => (typeof entrant === "string" ? entrant : entrant.file);

async function enter(entrant: Entrant, seat: Seat, reactionTicks: number): Promise<Contestant> {
  if (typeof entrant === "string") return entrant;
  const { kind, file } = entrant;
  return kind === "bot" ? loadBotFile(file, seat, reactionTicks) : engineBot(await readEngineFile(file));
}

export async function simulate(left: Entrant, right: Entrant, options: SimulateOptions): Promise<void> {
  const { bouts, seed, plots } = options;
  const tuning = options.tuning === undefined ? STOCK_TUNING : await readTuningFile(options.tuning);
  if (plots && options.tuning && (await isSameFile(plots, options.tuning)))
    throw new Failure(`--plots would overwrite the tuning file ${options.tuning}`);
  const files = [left, right].filter((entrant) => typeof entrant !== "string");
  for (const { kind, file } of files)
    if (plots && (await isSameFile(plots, file)))
      throw new Failure(`--plots would overwrite the ${kind} ${file}`);
  const hasBotFile = files.some(({ kind }) => kind === "bot");
  if (options.reaction !== undefined && !hasBotFile)
    throw new Failure("--reaction is for a bot's file: every other fencer has a reaction time of its own");

  // Whatever a bot logs goes to standard error, and leaves the report whole.
  const { log } = console;
  if (hasBotFile) globalThis.console = new Console(process.stderr);
  const reactionTicks = Math.round((options.reaction ?? USUAL_REACTION_MS) / TICK_MS);
  const player = await enter(left, "player", reactionTicks);
  const rival = await enter(right, "rival", reactionTicks);

  const began = performance.now();
  const tally = withProgress("bouts", bouts, (show) =>
    playSeries({ player, rival, seed, tuning }, bouts, show),
  );
  const report: Report = {
    version: 1,
    player: nameOf(left),
    rival: nameOf(right),
    reactionMs: hasBotFile ? Math.round(reactionTicks * TICK_MS) : null,
    seed,
    tuning: options.tuning ?? null,
    ...tally.summary(),
    timesRealTime: Math.round(tally.ticks / TICK_RATE / ((performance.now() - began) / 1000)),
  };
  // The figures go out first: a page that cannot be written must not cost a long run.
  log(options.json ? JSON.stringify(report, null, 2) : describeReport(report));
  if (plots === undefined) return;
  await writeFile(plots, plotsPage(report, tally)).catch((error) => {
    throw new Failure(`cannot write the plots to ${plots}: ${causeOf(error)}`);
  });
  if (!options.json) log(`\nPlots are in ${plots}`);
}
