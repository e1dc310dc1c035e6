import { SEATS, type Seat } from "@hedgerow/shared/duel";
import { Command, Option } from "commander";
import { openReplayFile } from "./replay-file.ts";

async function review(file: string, options: { seat?: Seat; json?: boolean }): Promise<void> {
  const { replay } = await openReplayFile(file);
  const { reviewBout } = await import("@hedgerow/shared/review");
  const { describeReview, summariseReview } = await import("./review-report.ts");
  const seats = options.seat ? [options.seat] : SEATS;
  console.log((options.json ? summariseReview : describeReview)(replay, reviewBout(replay.recording), seats));
}

export const reviewCommand = new Command("review")
  .description("chart a replay's chance of winning, and explain the moments that cost each fencer most")
  .argument("<file>", "a downloaded replay")
  .addOption(new Option("--seat <seat>", "review only this fencer; player is on the left").choices(SEATS))
  .option("--json", "print the chances and the moments as JSON")
  .addHelpText("after", "\nThe figures come from bots: good play is what the self-play engine does.")
  .action(review);
