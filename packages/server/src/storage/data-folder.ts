import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { Failure } from "../base/failure.ts";
import { codeOf, handOver, makePrivateFolder, PRIVATE_FILE, touchPrivate } from "./files.ts";

/** Safety copies still hold what players have since deleted, so they do not stay for ever. */
export const SAFETY_COPY_DAYS = 30;

const SAFETY_COPY = /^before-[a-z]+-(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)\.db(-wal|-shm)?$/;
const WORKING_FILE = /^(hedgerow|before|pending)[.-].*\.partial(-\w+)?$/;

export const sqliteFile = (dataDir: string): string => join(dataDir, "hedgerow.db");

/** A new name for the database as it was before something replaced it. */
export function safetyCopy(dataDir: string, before: "upgrade" | "restore" | "transfer"): string {
  for (let time = Date.now(); ; time++) {
    const file = join(dataDir, `before-${before}-${new Date(time).toISOString().replaceAll(":", "")}.db`);
    if (!existsSync(file)) return file;
  }
}

/** Deletes the safety copies made before `time`, and working files that a killed process left. Gives their names. */
export function deleteOldCopies(dataDir: string, time: number): string[] {
  const old = (existsSync(dataDir) ? readdirSync(dataDir) : []).filter((name) => {
    if (WORKING_FILE.test(name))
      return (statSync(join(dataDir, name), { throwIfNoEntry: false })?.mtimeMs ?? time) < time;
    const made = SAFETY_COPY.exec(name);
    return made && Date.parse(made.slice(1, 4).join(":")) < time;
  });
  for (const name of old) rmSync(join(dataDir, name), { force: true });
  return old;
}

/** Says that this site's history is in PostgreSQL, so that a start without it can be stopped. */
export function postgresNote(dataDir: string) {
  const file = join(dataDir, "history-is-in-postgres.txt");
  return {
    file,
    read: (): string | undefined => (existsSync(file) ? readFileSync(file, "utf8").trim() : undefined),
    write(name: string): void {
      makePrivateFolder(dataDir);
      writeFileSync(file, `${name}\n`, { mode: PRIVATE_FILE });
      handOver(file);
    },
    remove: () => rmSync(file, { force: true }),
  };
}

/** For whatever is about to use the SQLite file as the site's database. */
export function refuseToOverlookPostgres(dataDir: string): void {
  const note = postgresNote(dataDir);
  if (!note.read()) return;
  throw new Failure(
    `this site's bouts are in PostgreSQL at ${note.read()}, and DATABASE_URL is not set. Set it; or set it for ` +
      `\`hedgerow transfer --to sqlite\`, which brings them here; or delete ${note.file} to go on without them`,
  );
}

/**
 * Servers share the lock on the SQLite file, and a command that replaces the file takes it alone. It is SQLite's own
 * lock, on an empty file: that holds across containers, and goes with a process that is killed. Gives the release.
 */
export function lockDataFolder(dataDir: string, holder: "server" | "command"): () => void {
  const file = join(dataDir, "hedgerow.lock");
  makePrivateFolder(dataDir);
  touchPrivate(file);
  if (holder === "command") handOver(file);
  const lock = new Libsql(file, { timeout: 200 });
  try {
    lock.exec(
      holder === "server"
        ? "begin; select count(*) from sqlite_schema"
        : "pragma journal_mode = memory; begin exclusive",
    );
  } catch (error) {
    lock.close();
    if (codeOf(error) !== "SQLITE_BUSY") throw error;
    throw new Failure(
      holder === "server"
        ? `a restore or a transfer is at work in ${dataDir}; start again when it has finished`
        : `a server or another command is using ${dataDir}; stop it first`,
    );
  }
  return () => void (lock.open && lock.close());
}
