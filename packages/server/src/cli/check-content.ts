import { plural } from "@hedgerow/shared/text";
import type { ContentCheck } from "@hedgerow/shared/yard";
import { Command } from "commander";
import { Failure } from "../base/failure.ts";
import { bundledContentDir } from "../base/paths.ts";

async function check(dir: string, alone: boolean): Promise<ContentCheck> {
  const { checkFolder, readFolder } = await import("../features/yard/content/folder.ts");
  const folder = await readFolder(dir);
  if (folder.moves.length + folder.problems.length === 0 && !folder.settings) {
    throw new Failure(`there is no .toml file in ${dir}, or in a combat folder inside it.`);
  }
  return checkFolder(folder, alone ? undefined : bundledContentDir);
}

export const checkContentCommand = new Command("check-content")
  .summary("check a folder of the Yard's move files")
  .description(
    "Check a folder of move files as the server would load it, laid over the stock moves. " +
      "Prints every problem by file and key, or else the table of what counters what.",
  )
  .argument("<dir>", "a folder of .toml move files, or a CONTENT_DIR")
  .option("--alone", "leave out the stock moves, so that the folder must be complete in itself")
  .action(async (dir: string, { alone = false }: { alone?: boolean }) => {
    const { content, problems, stockMoves } = await check(dir, alone);
    const { formatProblem } = await import("@hedgerow/shared/yard");
    const { counterTable } = await import("./counter-table.ts");
    const errors = problems.filter((problem) => problem.severity === "error").length;
    const warnings = plural(problems.length - errors, "warning");

    if (content) console.log(`${counterTable(content, stockMoves)}\n`);
    for (const problem of problems) console.log(formatProblem(problem));
    if (!content) throw new Failure(`${dir} has ${plural(errors, "error")} and ${warnings}.`);
    console.log(`${plural(content.moves.length, "move")}, no errors, ${warnings}.`);
  });
