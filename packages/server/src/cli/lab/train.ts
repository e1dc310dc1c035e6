import { existsSync } from "node:fs";
import { access, constants, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { isNeighbourKey, STOCK_TUNING } from "@hedgerow/shared/bots";
import { TICK_MS } from "@hedgerow/shared/duel";
import { makeEngineFile, type Plan } from "@hedgerow/shared/training";
import { readEngineFile } from "../../base/engine-file.ts";
import { causeOf, Failure } from "../../base/failure.ts";
import { readTuningFile } from "../../base/tuning-file.ts";
import { progressBar } from "./progress.ts";
import { trainOnThreads } from "./train-threads.ts";

export interface TrainOptions {
  reaction: number;
  tuning?: string;
  seed: number;
  rounds: number;
  against?: string;
  handicaps?: boolean;
  threads: number;
  json?: boolean;
}

async function planOf({ reaction, tuning, seed, rounds, against, handicaps }: TrainOptions): Promise<Plan> {
  if (handicaps && against !== undefined)
    throw new Failure("--handicaps is for self-play: leave out --against");
  return {
    reactionTicks: Math.round(reaction / TICK_MS),
    tuning: tuning === undefined ? STOCK_TUNING : await readTuningFile(tuning),
    seed,
    rounds,
    against: against === undefined ? null : isNeighbourKey(against) ? against : await readEngineFile(against),
    handicaps: handicaps ?? false,
  };
}

export async function train(file: string, options: TrainOptions): Promise<void> {
  const plan = await planOf(options);
  const cannotWrite = (error: unknown) => {
    throw new Failure(`cannot write the engine to ${file}: ${causeOf(error)}`);
  };
  // Found out now, and not after ten minutes.
  if (existsSync(file)) throw new Failure(`${file} exists: remove it, or name another file`);
  await access(`${dirname(file)}/`, constants.W_OK).catch(cannotWrite);

  const beganMs = performance.now();
  const bar = progressBar("rounds", plan.rounds, 30_000);
  const engine = await trainOnThreads(plan, options.threads, (done) => bar.update(done)).finally(() =>
    bar.stop(),
  );
  await writeFile(file, makeEngineFile(engine, plan), { flag: "wx" }).catch(cannotWrite);

  const { seed, rounds } = plan;
  const seconds = Math.round((performance.now() - beganMs) / 1000);
  const reactionMs = Math.round(plan.reactionTicks * TICK_MS);
  console.log(
    options.json
      ? JSON.stringify({ version: 1, file, reactionMs, seed, rounds, seconds }, null, 2)
      : `Trained for ${seconds} s, seeing ${reactionMs} ms late. The engine is in ${file}`,
  );
}
