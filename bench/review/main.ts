// Are the review's chances true, does it find a blunder, and how long does it take? Every fencer here is a bot.
import { Command, InvalidArgumentError, Option } from "commander";
import { percent, printTable, withInterval } from "../support/figures.ts";
import { measureCalibration } from "./calibration.ts";
import { measurePlanting } from "./planting.ts";
import { measureTiming } from "./timing.ts";

const PARTS = ["calibration", "blunders", "time"] as const;
const TARGETS = { gap: 0.05, marked: 0.9, pageMs: 2000 };

function count(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, from 1 up.");
}

const { only, bouts, trials, seed, json } = new Command("bench:review")
  .addOption(
    new Option("--only <parts...>", "measure only these; `time` needs a build and Chromium").choices(PARTS),
  )
  .option("--bouts <count>", "bouts for the calibration", count, 2000)
  .option("--trials <count>", "trials of each kind of blunder", count, 250)
  .option("--seed <number>", "which bouts are fenced", count, 1)
  .option("--json", "print JSON")
  .parse()
  .opts<{ only?: string[]; bouts: number; trials: number; seed: number; json?: boolean }>();

const wants = (part: (typeof PARTS)[number]) => only?.includes(part) ?? true;
const calibration = wants("calibration") ? measureCalibration(bouts, seed) : undefined;
const blunders = wants("blunders") ? measurePlanting(trials, seed) : undefined;
const time = wants("time") ? await measureTiming(seed) : undefined;

const points = (rate: number) => (rate * 100).toFixed(1);
const ms = (value: number) => `${Math.round(value)} ms`;
const slowestMs = Math.max(...(time?.page.map(({ worstMs }) => worstMs) ?? []));
const mostDropped = Math.max(...(time?.page.map(({ dropped }) => dropped) ?? []));
const targets = [
  calibration && {
    target: `Every band is within ${TARGETS.gap * 100} points`,
    measured: `${points(calibration.worstGap)} at worst`,
    met: calibration.worstGap <= TARGETS.gap,
  },
  blunders && {
    target: `A planted blunder is marked in ${TARGETS.marked * 100}% of trials`,
    measured: withInterval(blunders.all.marked),
    met: blunders.all.marked.rate >= TARGETS.marked,
  },
  time && {
    target: `A review takes under ${TARGETS.pageMs / 1000} s in the page`,
    measured: `${ms(slowestMs)} at worst`,
    met: slowestMs < TARGETS.pageMs,
  },
  time && { target: "It drops no frames", measured: `${mostDropped} dropped`, met: mostDropped === 0 },
].filter((row) => row !== undefined);

function printTables(): void {
  console.log("Every figure here is from bots.\n");
  if (calibration) {
    printTable(
      calibration.bands.map(({ from, readings, said, won }) => ({
        "Chance shown": `${Math.round(from * 100)} to ${Math.round(from * 100) + 10}%`,
        Seconds: readings,
        "On average": `${points(said)}%`,
        "Went on to win": `${points(won)}%`,
      })),
    );
    console.log(
      `${bouts} bouts. Brier score ${calibration.brier.toFixed(3)}; always saying a half scores 0.250.\n`,
    );
  }
  if (blunders)
    printTable(
      [...blunders.byBlunder, ...blunders.byBot, blunders.all].map(({ name, marked, markedAnyway }) => ({
        Blunder: name,
        Trials: marked.of,
        Marked: withInterval(marked),
        "Marked there without it": percent(markedAnyway),
      })),
    );
  if (time) {
    const { node, page } = time;
    console.log(
      `In Node, over ${node.bouts} bouts: median ${ms(node.medianMs)}, worst ${ms(node.worstMs)}.\n`,
    );
    printTable(
      page.map((row) => ({
        "In the page": `A bout of ${Math.round(row.boutSeconds)} s`,
        Median: ms(row.medianMs),
        Worst: ms(row.worstMs),
        "Frames dropped": row.dropped,
        "In as long again, afterwards": row.droppedAfter,
      })),
    );
  }
  printTable(
    targets.map(({ target, measured, met }) => ({
      Target: target,
      Measured: measured,
      Met: met ? "yes" : "NO",
    })),
  );
}

if (json) console.log(JSON.stringify({ seed, calibration, blunders, time, targets }, null, 2));
else printTables();
if (targets.some(({ met }) => !met)) process.exitCode = 1;
