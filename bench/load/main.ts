import { Command } from "commander";
import { printTable, quantile } from "../support/figures.ts";
import { audience, capacity } from "./capacity.ts";
import { isolation } from "./isolation.ts";
import { routing } from "./routing.ts";
import { soak } from "./soak.ts";
import { soloCosts } from "./solo.ts";

const options = new Command("bench:load")
  .option("--seconds <count>", "for each measurement", Number, 15)
  .option("--runs <count>", "of the capacity measurement", Number, 5)
  .option(
    "--isolation [words]",
    "what one address can do to others' bouts; with words, only the loads so named",
  )
  .option("--audience", "what spectators cost")
  .option("--solo", "what a bout against each neighbour costs")
  .option("--routing", "what passing sockets between processes costs")
  .option("--soak <minutes>", "keep a changing crowd going", Number)
  .option("--json", "print JSON")
  .parse()
  .opts();
const { seconds } = options;

async function capacities() {
  const runs: Awaited<ReturnType<typeof capacity>>[] = [];
  for (let run = 0; run < options.runs; run++) runs.push(await capacity(seconds));
  const rows = Object.keys(runs[0]?.figures ?? {}).map((figure) => {
    const values = runs.map(({ figures }) => figures[figure as keyof typeof figures]);
    return { figure, median: quantile(values, 0.5), least: quantile(values, 0), most: quantile(values, 1) };
  });
  return { rows, runs };
}

async function measure(): Promise<{ rows: object[] }> {
  if (options.isolation)
    return { rows: isolation(seconds, options.isolation === true ? "" : options.isolation) };
  if (options.audience) return { rows: [await audience(0, seconds), await audience(250, seconds)] };
  if (options.solo) return { rows: await soloCosts(seconds) };
  if (options.routing) return { rows: await routing(seconds) };
  if (options.soak) return { rows: [await soak(options.soak)] };
  return capacities();
}

const rounded = (_key: string, value: unknown) =>
  typeof value === "number" ? Number(value.toPrecision(4)) : value;

const report = await measure();
if (options.json) console.log(JSON.stringify(report, null, 2));
else printTable(JSON.parse(JSON.stringify(report.rows, rounded)));
