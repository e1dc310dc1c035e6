import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import Libsql from "libsql";
import pg from "pg";
import { afterEach, describe, expect, test } from "vitest";
import { newReplayId, openArchive } from "../../packages/server/src/storage/archive.ts";
import { rowsOf } from "../../packages/server/src/storage/rows.ts";
import { sqliteFile } from "../../packages/server/src/storage/sqlite.ts";
import { Store } from "../../packages/server/src/storage/store.ts";
import { removeFolder, tempFolder } from "../../testkit/processes.ts";
import { distDir, until } from "../../testkit/server.ts";
import { lacks, startPostgres } from "../../testkit/services.ts";
import { between, playBout } from "../../testkit/stored-bouts.ts";

const bout = between(playBout({ forfeitAt: 200 }), { name: "Ada", identity: "ada" }, { name: "Bram" });

const cleanups = [];
afterEach(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
});

function folder() {
  const made = tempFolder("archive");
  cleanups.push(() => removeFolder(made));
  return made;
}

async function open(options = {}) {
  const said = [];
  const say = (fields, words) => said.push(`${words}: ${fields.err?.message ?? JSON.stringify(fields)}`);
  const workerFile = join(distDir, "server/storage-worker.js");
  const archive = await openArchive({
    dataDir: folder(),
    log: { info: say, error: say },
    workerFile,
    ...options,
  });
  cleanups.push(() => archive.close());
  return Object.assign(archive, { said });
}

describe("the archive", () => {
  test("finishes the writes in flight before it closes", async () => {
    const dataDir = folder();
    const archive = await open({ dataDir });
    const keeping = Array.from({ length: 60 }, () => archive.keep(bout));
    await archive.close();
    expect(new Set(await Promise.all(keeping)).size).toBe(60);
    await expect(archive.keep(bout)).rejects.toThrow("closed");
    expect(archive.counts).toEqual({ kept: 60, lost: 1 });

    const again = await open({ dataDir });
    expect(await again.forgetAll("ada")).toBe(60);
  });

  test("gives no link for a recording that does not play out", async () => {
    const archive = await open();
    await expect(archive.keep({ ...bout, recording: { ...bout.recording, checksum: 7 } })).rejects.toThrow(
      "checksum",
    );
    expect((await archive.bouts("ada")).bouts).toEqual([]);
  });

  test("leaves the event loop free while the database is locked, and writes when it is let", async () => {
    const dataDir = folder();
    const archive = await open({ dataDir });
    const other = new Libsql(sqliteFile(dataDir));
    other.exec("begin immediate");
    const keeping = archive.keep(bout);
    // Only this thread can end the lock.
    setTimeout(() => other.exec("commit"), 300);
    expect(await archive.replay(await keeping)).toContain("Bram");
    other.close();
  });

  test("starts with a data folder that it cannot use, says why, and takes it up when it can", async () => {
    const dataDir = join(folder(), "data");
    writeFileSync(dataDir, "");
    const archive = await open({ dataDir });
    expect(archive.said).toEqual([expect.stringMatching(/DATA_DIR.*EEXIST/)]);
    await expect(archive.keep(bout)).rejects.toThrow("EEXIST");
    rmSync(dataDir);
    expect(await archive.replay(await archive.keep(bout))).toContain("Ada");
  });

  test("does not write over a file that is no database", async () => {
    const dataDir = folder();
    const rubbish = "not a database\n".repeat(500);
    writeFileSync(sqliteFile(dataDir), rubbish);
    expect((await open({ dataDir })).said[0]).toMatch("not a database");
    expect(readFileSync(sqliteFile(dataDir), "utf8")).toBe(rubbish);
  });

  test("refuses a newer SQLite file byte for byte, its unfinished log included", async () => {
    const dataDir = join(folder(), "odd ?#% name");
    mkdirSync(dataDir);
    const file = sqliteFile(dataDir);
    const script = `
      new (require("libsql"))(process.argv[1]).exec(
        "pragma journal_mode = wal; create table migrations (version integer); insert into migrations values (9)");
      process.kill(process.pid, "SIGKILL");`;
    expect(() => execFileSync(process.execPath, ["-e", script, file])).toThrow();
    const bytes = () => [file, `${file}-wal`].map((name) => readFileSync(name, "hex"));
    const before = bytes();
    await expect(open({ dataDir })).rejects.toThrow(/newer version.*schema is 9/);
    expect(bytes()).toEqual(before);
  });

  test("deletes the bouts that are older than the host keeps them", async () => {
    const dataDir = folder();
    const store = await Store.open({ dataDir });
    const young = newReplayId();
    const daysAgo = (days) => Math.round(Date.now() - days * 86_400_000);
    for (let old = 0; old < 70; old++) await store.insert(rowsOf(newReplayId(), daysAgo(7.1), bout));
    await store.insert(rowsOf(young, daysAgo(6.9), bout));
    await store.close();

    const forEver = await open({ dataDir });
    expect(await forEver.summary("ada")).toMatchObject({ tallies: [{ won: 71 }], keptDays: null });
    await forEver.close();
    const archive = await open({ dataDir, replayDays: 7 });
    expect(await until("the purge", () => archive.said[0])).toBe('deleted old bouts: {"bouts":70,"days":7}');
    expect((await archive.bouts("ada")).bouts.map(({ id }) => id)).toEqual([young]);
  });

  test("gives up on a database that accepts connections and never answers", async () => {
    const sockets = [];
    const silent = createServer((socket) => sockets.push(socket)).listen(0, "127.0.0.1");
    await once(silent, "listening");
    cleanups.push(() => {
      for (const socket of sockets) socket.destroy();
      silent.close();
    });
    const archive = await open({
      databaseUrl: `postgres://host:hunter2@127.0.0.1:${silent.address().port}/x`,
    });
    expect(archive.said).toEqual([expect.stringMatching(/DATABASE_URL.*timeout/)]);
    expect(archive.said[0]).not.toContain("hunter2");
    await expect(archive.keep(bout)).rejects.toThrow(/timeout|did not answer/);
  });
});

describe.skipIf(lacks("the archive on PostgreSQL", "initdb"))("the archive on PostgreSQL", () => {
  test("outlasts a database that is down at the start, and again later", async () => {
    const postgres = await startPostgres();
    cleanups.push(() => postgres.stop());
    await postgres.kill();
    const archive = await open({ databaseUrl: postgres.url });
    expect(archive.said).toEqual([expect.stringMatching(/DATABASE_URL.*ECONNREFUSED/)]);

    await postgres.restart();
    const first = await archive.keep(bout);
    await postgres.kill();
    await expect(archive.keep(bout)).rejects.toThrow("ECONNREFUSED");
    await postgres.restart();
    const second = await archive.keep(bout);
    expect((await archive.bouts("ada")).bouts.map(({ id }) => id)).toEqual([second, first]);
  });

  test("drops a connection that has gone silent, and keeps the bout through another", async () => {
    const postgres = await startPostgres();
    cleanups.push(() => postgres.stop());
    const archive = await open({ databaseUrl: postgres.url });
    const client = new pg.Client(postgres.url);
    await client.connect();
    const { rows } = await client.query(
      "select pid from pg_stat_activity where application_name = 'hedgerow'",
    );
    await client.end();
    expect(rows).toHaveLength(1);
    process.kill(rows[0].pid, "SIGSTOP");
    cleanups.push(() => process.kill(rows[0].pid, "SIGCONT"));
    expect(await archive.replay(await archive.keep(bout))).toContain("Ada");
  });
});
