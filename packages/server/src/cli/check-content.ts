import { plural } from "@hedgerow/shared/text";
import { Command } from "commander";
import { Failure } from "../base/failure.ts";
import { bundledContentDir } from "../base/paths.ts";

/** What the server would say of the folder's house rules; undefined if it has none. */
async function checkHouseRules(dir: string): Promise<{ ok: boolean; verdict: string } | undefined> {
  const { readHouseRules } = await import("../base/tuning-file.ts");
  try {
    const { path } = await readHouseRules(dir);
    return path === undefined ? undefined : { ok: true, verdict: `${path} is a usable tuning.` };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { ok: false, verdict: error.message };
  }
}

async function checkContent(dir: string, { alone }: { alone?: boolean }): Promise<void> {
  const { formatProblem } = await import("@hedgerow/shared/yard");
  const { checkFolder, readFolder } = await import("../features/yard/content/folder.ts");
  const { counterTable } = await import("./counter-table.ts");
  const folder = await readFolder(dir);
  const isListed = !folder.problems.some(({ file }) => file === dir);
  const rules = isListed ? await checkHouseRules(dir) : undefined;
  if (folder.moves.length + folder.problems.length === 0 && !folder.settings && !rules) {
    throw new Failure(
      `there is no .toml file in ${dir}, or in a combat folder inside it, and no tuning.json.`,
    );
  }
  const { content, problems, stockMoves } = await checkFolder(folder, alone ? undefined : bundledContentDir);
  const count = (severity: string) => problems.filter((problem) => problem.severity === severity).length;
  const errors = count("error") + Number(rules?.ok === false);
  const warnings = plural(count("warning"), "warning");

  if (content && errors === 0) console.log(`${counterTable(content, stockMoves)}\n`);
  for (const problem of problems) console.log(formatProblem(problem));
  if (rules) console.log(rules.verdict);
  if (!content || errors > 0) throw new Failure(`${dir} has ${plural(errors, "error")} and ${warnings}.`);
  console.log(`${plural(content.moves.length, "move")}, no errors, ${warnings}.`);
}

export const checkContentCommand = new Command("check-content")
  .summary("check a folder of move files and house rules")
  .description(
    "Check a folder as the server would load it: its tuning.json, and its move files laid over the stock moves. " +
      "Prints the problems by file and key, or else the table of what counters what.",
  )
  .argument("<dir>", "a folder of .toml move files, or a CONTENT_DIR")
  .option("--alone", "leave out the stock moves, so that the folder must be complete in itself")
  .action(checkContent);
