// Backing up, restoring and transferring. Each builds and checks a snapshot aside, and only then changes anything.
import { chmodSync, existsSync, renameSync, rmSync } from "node:fs";
import { open, writeFile } from "node:fs/promises";
import { plural } from "@hedgerow/shared/text";
import { Failure } from "../../base/failure.ts";
import {
  lockDataFolder,
  postgresNote,
  refuseToOverlookPostgres,
  safetyCopy,
  sqliteFile,
} from "../data-folder.ts";
import { closing, type Database, type Location } from "../database.ts";
import { codeOf, handOver, makePrivateFolder, PRIVATE_FILE, syncFile, syncFolder } from "../files.ts";
import { hasHistory, versionOf } from "../migrations/index.ts";
import { lockPostgres, openPostgres, refuseNarrowEncoding } from "../postgres.ts";
import { checkSqlite, readSqlite, usesLog } from "../sqlite.ts";
import { mergeSnapshots } from "./merge.ts";
import {
  type Contents,
  dropDamagedReplays,
  dropTables,
  inspectSnapshot,
  loadIntoPostgres,
  saveSnapshot,
  takeSnapshot,
  withPartial,
} from "./snapshot.ts";

export interface Report extends Contents {
  from: string;
  to: string;
  /** Where whatever was replaced or retired now lies. */
  safetyCopies: string[];
}

type Occasion = "restore" | "transfer";

/** A database that no server is using, or can begin to. */
interface Target {
  name: string;
  /** Undefined if it holds no bouts. */
  source(): Promise<Database | undefined>;
  /** Makes it hold the snapshot, and gives the safety copy of what it held. */
  replace(snapshot: string, occasion: Occasion): Promise<string[]>;
  /** Empties it, since no later deletion would reach it, and gives the safety copy of what it held. */
  retire(): Promise<string[]>;
}

/** Moves the SQLite file out of use, with its log, whatever state they are in. */
function setAside(dataDir: string, occasion: Occasion): string[] {
  const [file, aside] = [sqliteFile(dataDir), safetyCopy(dataDir, occasion)];
  const existed = existsSync(file);
  for (const suffix of ["", "-wal"].filter((each) => existsSync(file + each))) {
    chmodSync(file + suffix, PRIVATE_FILE);
    renameSync(file + suffix, aside + suffix);
  }
  rmSync(`${file}-shm`, { force: true });
  return existed ? [aside] : [];
}

async function withSqlite<Result>(
  dataDir: string,
  use: (target: Target) => Promise<Result>,
): Promise<Result> {
  const file = sqliteFile(dataDir);
  const unlock = lockDataFolder(dataDir, "command");
  return use({
    name: file,
    async source() {
      if (!existsSync(file)) return undefined;
      checkSqlite(file);
      const database = readSqlite(file);
      return (await hasHistory(database)) ? database : undefined;
    },
    async replace(snapshot, occasion) {
      handOver(snapshot);
      await syncFile(snapshot);
      const kept = setAside(dataDir, occasion);
      renameSync(snapshot, file);
      postgresNote(dataDir).remove();
      await syncFolder(dataDir);
      return kept;
    },
    retire: async () => setAside(dataDir, "transfer"),
  }).finally(unlock);
}

function withPostgres<Result>(dataDir: string, url: string, use: (target: Target) => Promise<Result>) {
  return closing(openPostgres(url, "bulk"), async (database) => {
    makePrivateFolder(dataDir);
    await lockPostgres(database);
    return use({
      name: database.name,
      source: async () => ((await hasHistory(database)) ? database : undefined),
      async replace(snapshot, occasion) {
        await refuseNarrowEncoding(database);
        const isEmpty = (await versionOf(database, database.db)) === 0;
        const old = isEmpty ? null : (await saveSnapshot(database, safetyCopy(dataDir, occasion))).file;
        await loadIntoPostgres(database, snapshot, old);
        const note = postgresNote(dataDir);
        if (await hasHistory(database)) note.write(database.name);
        else note.remove();
        return old ? [old] : [];
      },
      async retire() {
        const { file } = await saveSnapshot(database, safetyCopy(dataDir, "transfer"));
        await database.write((trx) => dropTables(trx, file));
        return [file];
      },
    });
  });
}

export async function backUp({ dataDir, databaseUrl }: Location, file: string): Promise<Report> {
  const builtIn = sqliteFile(dataDir);
  const taken = new Failure(`${file} already exists; choose a new name`);
  if (existsSync(file)) throw taken;
  if (!databaseUrl) {
    refuseToOverlookPostgres(dataDir);
    if (!existsSync(builtIn))
      throw new Failure(`there is no database at ${builtIn}; set DATA_DIR to its folder`);
    checkSqlite(builtIn);
  }
  return closing(databaseUrl ? openPostgres(databaseUrl, "bulk") : readSqlite(builtIn), async (source) => {
    const { file: to, ...contents } = await saveSnapshot(source, file).catch((error) => {
      throw codeOf(error) === "EEXIST" ? taken : error;
    });
    return { from: source.name, to, ...contents, safetyCopies: [] };
  });
}

/** The copy is never opened where it lies, so it may be read-only or come down a pipe. */
async function stage(file: string, staged: string): Promise<void> {
  // Not a pipeline, which can fail before it has opened `to`, and so create it after it has been cleared away.
  const copy = async (from: string, to: string) =>
    writeFile(to, from === "-" ? process.stdin : (await open(from)).createReadStream(), {
      mode: PRIVATE_FILE,
    });
  await copy(file, staged);
  // A server's own file, such as one that was set aside, may have its last bouts in its log.
  if (usesLog(staged) && existsSync(`${file}-wal`)) await copy(`${file}-wal`, `${staged}-wal`);
}

/** `file` is `-` for standard input. */
export async function restore(
  { dataDir, databaseUrl }: Location,
  file: string,
  acceptDamage: boolean,
): Promise<Report> {
  if (!databaseUrl) refuseToOverlookPostgres(dataDir);
  const from = file === "-" ? "standard input" : file;
  const work = (target: Target) =>
    withPartial(sqliteFile(dataDir), (staged) =>
      withPartial(sqliteFile(dataDir), async (snapshot) => {
        await stage(file, staged);
        const contents = await inspectSnapshot(staged, from);
        if (contents.damagedReplays > 0 && !acceptDamage)
          throw new Failure(
            `${from} holds ${plural(contents.damagedReplays, "damaged replay")} among ${plural(contents.bouts, "bout")}; ` +
              "use another copy, or --accept-damage to keep those bouts without their replays",
          );
        await closing(readSqlite(staged), (copy) => takeSnapshot(copy, snapshot));
        if (contents.damagedReplays > 0) await dropDamagedReplays(snapshot);
        return {
          from,
          to: target.name,
          ...contents,
          safetyCopies: await target.replace(snapshot, "restore"),
        };
      }),
    );
  return databaseUrl ? withPostgres(dataDir, databaseUrl, work) : withSqlite(dataDir, work);
}

/** Adds every bout of one database to the other, and empties the first. Afterwards a server starts only on that other. */
export function transfer(dataDir: string, databaseUrl: string, to: Database["kind"]): Promise<Report> {
  const partial = <Result>(use: (file: string) => Promise<Result>) => withPartial(sqliteFile(dataDir), use);

  async function move(origin: Target, target: Target): Promise<Report> {
    const [source, present] = [await origin.source(), await target.source()];
    if (!source) throw new Failure(`${origin.name} holds no bouts to transfer`);
    return partial(async (snapshot) => {
      if (!present) await takeSnapshot(source, snapshot);
      else
        await partial((a) =>
          partial(async (b) => {
            await takeSnapshot(source, a);
            await takeSnapshot(present, b);
            const inUse = postgresNote(dataDir).read() ? "postgres" : "sqlite";
            await mergeSnapshots({ a, b }, source.kind === inUse ? "a" : "b", snapshot);
          }),
        );
      const contents = await inspectSnapshot(snapshot, origin.name);
      const safetyCopies = await target.replace(snapshot, "transfer");
      safetyCopies.push(...(await origin.retire()));
      return { from: origin.name, to: target.name, ...contents, safetyCopies };
    });
  }

  return withSqlite(dataDir, (sqlite) =>
    withPostgres(dataDir, databaseUrl, (postgres) =>
      to === "postgres" ? move(sqlite, postgres) : move(postgres, sqlite),
    ),
  );
}
