import { availableParallelism } from "node:os";
import { LANE } from "@hedgerow/shared/bots";
import { TICK_MS } from "@hedgerow/shared/duel";
import { REACTION_TICKS, ROUND, USUAL_ROUNDS } from "@hedgerow/shared/training";
import { Command, InvalidArgumentError } from "commander";
import { isEngineFile, USUAL_REACTION_MS, wholeNumber } from "./arguments.ts";
import type { TrainOptions } from "./lab/train.ts";

/** Only a round's spells can run at once. */
const MOST_THREADS = ROUND.selfPlay.spells;

const reactionMs = wholeNumber(
  Math.round(REACTION_TICKS.least * TICK_MS),
  Math.round(REACTION_TICKS.most * TICK_MS),
);

function engineFile(text: string): string {
  if (isEngineFile(text)) return text;
  throw new InvalidArgumentError("An engine's file must end in .json.");
}

function foe(text: string): string {
  const name = LANE.find((key) => key === text.trim().toLowerCase());
  if (name || isEngineFile(text)) return name ?? text;
  throw new InvalidArgumentError(`Choose one of ${LANE.join(", ")}, or an engine's .json file.`);
}

export const trainCommand = new Command("train")
  .description("learn the duel by self-play, under a person's limits, and write the engine to a file")
  .argument("[file]", "where to write it; it must not exist yet", engineFile, "engine.json")
  .option("--reaction <ms>", "how late it sees the foe", reactionMs, USUAL_REACTION_MS)
  .option("--tuning <file>", "house rules to learn, in place of the stock tuning")
  .option("--seed <number>", "the same seed gives the same file", wholeNumber(0, 0xffff_ffff), 1)
  .option("--rounds <count>", "how long to train", wholeNumber(1, 1_000_000), USUAL_ROUNDS)
  .option("--against <foe>", "learn the best response to a neighbour, or to an engine's file", foe)
  .option("--handicaps", "also learn to fence without each stroke, and against a foe who must")
  .option(
    "--threads <count>",
    "how many cores to use, which does not change the file",
    wholeNumber(1, MOST_THREADS),
    Math.min(MOST_THREADS, availableParallelism()),
  )
  .option("--json", "print the report as JSON")
  .addHelpText(
    "after",
    `
Neighbours:
  ${LANE.join(", ")}

Examples:
  hedgerow train slow.json --reaction 400
  hedgerow simulate ./slow.json ashcombe
  hedgerow train answer.json --against ./slow.json --reaction 400`,
  )
  .action(async (file: string, options: TrainOptions) => {
    const { train } = await import("./lab/train.ts");
    await train(file, options);
  });
