import { QUICKEST_TICKS } from "@hedgerow/shared/bots";
import { TICK_MS } from "@hedgerow/shared/duel";
import { CONTESTANT_NAMES } from "@hedgerow/shared/lab";
import { Command, InvalidArgumentError } from "commander";
import { isEngineFile, USUAL_REACTION_MS, wholeNumber } from "./arguments.ts";
import type { Entrant, SimulateOptions } from "./lab/simulate.ts";
import { JSON_HELP } from "./output.ts";

const MAX_BOUTS = 1_000_000;

const QUICKEST_MS = Math.round(QUICKEST_TICKS * TICK_MS);

function contestant(text: string): Entrant {
  if (isEngineFile(text)) return { kind: "engine", file: text };
  if (/[/\\]|\.[cm]?[jt]s$/i.test(text)) return { kind: "bot", file: text };
  const name = CONTESTANT_NAMES.find((known) => known === text.trim().toLowerCase());
  if (!name)
    throw new InvalidArgumentError(
      `Choose one of ${CONTESTANT_NAMES.join(", ")}, a bot's file such as ./my-bot.mjs, or an engine's .json file.`,
    );
  return name;
}

export const simulateCommand = new Command("simulate")
  .description("play seeded bouts between two neighbours or bots, and report on the balance")
  .argument("[player]", "who fences on the left", contestant, "wickham")
  .argument("[rival]", "who fences on the right", contestant, "wickham")
  .option("-n, --bouts <count>", "how many bouts to play", wholeNumber(1, MAX_BOUTS), 600)
  .option("--seed <number>", "the same seed plays the same bouts", wholeNumber(0, 0xffff_ffff), 1)
  .option("--tuning <file>", "house rules to play under, in place of the stock tuning")
  .option(
    "--reaction <ms>",
    `how late a bot's file sees the bout (default: ${USUAL_REACTION_MS})`,
    wholeNumber(QUICKEST_MS, 1000),
  )
  .option("--plots <file>", "also write a page of plots, as HTML")
  .option("--json", JSON_HELP)
  .addHelpText(
    "after",
    `
Fencers:
  ${CONTESTANT_NAMES.join(", ")}
  or the .json file of an engine from hedgerow train, which sees as late as it learned to
  or the path of a bot's file: a module, which is run with your rights, such as
    export default ({ seat, random }) => ({ next(seen) { return { move: 1, commit: "thrust" }; } });

Examples:
  hedgerow simulate thrust-only ashcombe
  hedgerow simulate ./my-bot.mjs wickham
  hedgerow simulate --tuning house-rules.json --plots balance.html`,
  )
  .action(async (player: Entrant, rival: Entrant, options: SimulateOptions) => {
    const { simulate } = await import("./lab/simulate.ts");
    await simulate(player, rival, options);
    // A bot's file may have left a timer running.
    process.stderr.write("", () => process.stdout.write("", () => process.exit()));
  });
