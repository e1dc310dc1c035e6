import { existsSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { Command } from "commander";
import { causeOf, Failure } from "../base/failure.ts";

async function backup(target: string): Promise<void> {
  const { readSettings } = await import("../base/settings.ts");
  const { copySqlite, sqliteFile } = await import("../storage/sqlite.ts");
  const settings = readSettings(process.env);
  if (settings.DATABASE_URL) throw new Failure("DATABASE_URL is set: back PostgreSQL up with pg_dump.");
  const source = sqliteFile(settings.DATA_DIR);
  if (!existsSync(source))
    throw new Failure(`there is no database at ${source}; set DATA_DIR to its folder.`);
  if (existsSync(target)) throw new Failure(`${target} already exists; choose a new name.`);
  try {
    copySqlite(source, resolve(target));
  } catch (error) {
    // Half a backup must not pass for a whole one.
    if (existsSync(target)) rmSync(target);
    throw new Failure(`could not copy ${source} to ${target}: ${causeOf(error)}.`);
  }
  console.log(`Copied ${source} to ${target}.`);
}

export const backupCommand = new Command("backup")
  .description("copy the built-in database in DATA_DIR, safely even while a server uses it")
  .argument("<file>", "the copy to make")
  .action(backup);
