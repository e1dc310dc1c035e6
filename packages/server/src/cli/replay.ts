import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { Command } from "commander";
import { causeOf, Failure } from "../base/failure.ts";

async function replay(file: string, options: { json?: boolean }): Promise<void> {
  const { parseReplay, REPLAY_LIMITS, refuseSize } = await import("@hedgerow/shared/replay");
  const { describeBout, printable, summariseBout } = await import("./replay-report.ts");
  const fail = (cause: string) => new Failure(printable(`${file}: ${cause}`));

  // One byte past the limit is enough to refuse a file, however large it is.
  const bytes = await buffer(createReadStream(file, { end: REPLAY_LIMITS.bytes })).catch((error) => {
    throw fail(error.code === "ENOENT" ? "there is no such file." : `cannot be read (${causeOf(error)}).`);
  });
  const result = refuseSize(bytes.length) ?? parseReplay(new TextDecoder().decode(bytes));
  if (!result.ok) throw fail(result.message);
  console.log((options.json ? summariseBout : describeBout)(result.replay, result.ending));
}

export const replayCommand = new Command("replay")
  .description("play a replay file again, verify it and print its exchanges")
  .argument("<file>", "a downloaded replay")
  .option("--json", "print the result and the exchanges as JSON")
  .action(replay);
