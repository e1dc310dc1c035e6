import { Command } from "commander";
import { causeOf, Failure } from "../base/failure.ts";
import { readBoundedText } from "../base/read-file.ts";

async function replay(file: string, options: { json?: boolean }): Promise<void> {
  const { parseReplay, REPLAY_LIMITS, refuseSize } = await import("@hedgerow/shared/replay");
  const { describeBout, printable, summariseBout } = await import("./replay-report.ts");
  const fail = (cause: string) => new Failure(printable(`${file}: ${cause}`));

  const { text, size } = await readBoundedText(file, REPLAY_LIMITS.bytes).catch((error) => {
    throw fail(error.code === "ENOENT" ? "there is no such file." : `cannot be read (${causeOf(error)}).`);
  });
  const result = refuseSize(size) ?? parseReplay(text);
  if (!result.ok) throw fail(result.message);
  console.log((options.json ? summariseBout : describeBout)(result.replay, result.ending));
}

export const replayCommand = new Command("replay")
  .description("play a replay file again, check that it plays out, and print its exchanges")
  .argument("<file>", "a downloaded replay")
  .option("--json", "print the result and the exchanges as JSON")
  .action(replay);
