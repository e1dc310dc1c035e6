import { plural } from "@hedgerow/shared/text";
import { Command } from "commander";
import { Failure } from "../base/failure.ts";
import { bundledContentDir } from "../base/paths.ts";

async function checkContent(dir: string, { alone }: { alone?: boolean }): Promise<void> {
  const { formatProblem } = await import("@hedgerow/shared/yard");
  const { checkFolder, readFolder } = await import("../features/yard/content/folder.ts");
  const { counterTable } = await import("./counter-table.ts");
  const folder = await readFolder(dir);
  if (folder.moves.length + folder.problems.length === 0 && !folder.settings) {
    throw new Failure(`there is no .toml file in ${dir}, or in a combat folder inside it.`);
  }
  const { content, problems, stockMoves } = await checkFolder(folder, alone ? undefined : bundledContentDir);
  const errors = problems.filter((problem) => problem.severity === "error").length;
  const warnings = plural(problems.length - errors, "warning");

  if (content) console.log(`${counterTable(content, stockMoves)}\n`);
  for (const problem of problems) console.log(formatProblem(problem));
  if (!content) throw new Failure(`${dir} has ${plural(errors, "error")} and ${warnings}.`);
  console.log(`${plural(content.moves.length, "move")}, no errors, ${warnings}.`);
}

export const checkContentCommand = new Command("check-content")
  .summary("check a folder of the Yard's move files")
  .description(
    "Check a folder of move files as the server would load it, laid over the stock moves. " +
      "Prints every problem by file and key, or else the table of what counters what.",
  )
  .argument("<dir>", "a folder of .toml move files, or a CONTENT_DIR")
  .option("--alone", "leave out the stock moves, so that the folder must be complete in itself")
  .action(checkContent);
