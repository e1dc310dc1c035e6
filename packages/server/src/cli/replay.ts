import { Command } from "commander";
import { openReplayFile } from "./replay-file.ts";

async function replay(file: string, options: { json?: boolean }): Promise<void> {
  const { describeBout, summariseBout } = await import("./replay-report.ts");
  const result = await openReplayFile(file);
  console.log((options.json ? summariseBout : describeBout)(result.replay, result.ending));
}

export const replayCommand = new Command("replay")
  .description("play a replay file again, check that it plays out, and print its exchanges")
  .argument("<file>", "a downloaded replay")
  .option("--json", "print the result and the exchanges as JSON")
  .action(replay);
