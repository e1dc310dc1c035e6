import { execFileSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { backUp, restore } from "../../packages/server/src/storage/copies/commands.ts";
import { sqliteFile } from "../../packages/server/src/storage/data-folder.ts";
import { readRecent } from "../../packages/server/src/storage/reads.ts";
import { until } from "../../testkit/server.ts";
import { lacks } from "../../testkit/services.ts";
import { between, playBout } from "../../testkit/stored-bouts.ts";
import { archiveAt, folder, query, store, usePostgres, using } from "./databases.ts";
import { databaseFixture } from "./fixtures.ts";

const bout = between(playBout({ forfeitAt: 200 }), { name: "Łukasz", identity: "lukasz" }, { name: "Bram" });
const postgres = usePostgres("opening PostgreSQL");

const bytesOf = (file) => [file, `${file}-wal`].map((name) => readFileSync(name, "hex"));

function withFixture(version: number, dataDir = folder()): string {
  copyFileSync(databaseFixture(version), sqliteFile(dataDir));
  return dataDir;
}

/** Leaves what `statements` did in the log, as a process does that is killed. */
function crashAfter(file: string, statements: string): void {
  const script = `new (require("libsql"))(process.argv[1]).exec(process.argv[2]); process.kill(process.pid, "SIGKILL")`;
  const args = ["-e", script, file, `pragma journal_mode = wal; ${statements}`];
  expect(() => execFileSync(process.execPath, args)).toThrow();
}

async function expectHalted(archive, dataDir: string, cause: RegExp): Promise<void> {
  const before = readFileSync(sqliteFile(dataDir), "hex");
  await archive.submit(bout).pending;
  await expect(archive.bouts("lukasz")).rejects.toThrow(cause);
  expect(await until("the log", () => archive.errors[0])).toMatch(
    /hedgerow\.db is damaged.*`hedgerow restore`/,
  );
  await archive.close();
  expect(readFileSync(sqliteFile(dataDir), "hex")).toBe(before);
}

describe("an SQLite file", () => {
  test("is copied before an upgrade, once, and made private", async () => {
    const dataDir = withFixture(1);
    chmodSync(sqliteFile(dataDir), 0o644);
    const archive = await archiveAt({ dataDir });
    await archive.close();
    await (await archiveAt({ dataDir })).close();
    const copies = readdirSync(dataDir).filter((name) => name.startsWith("before-"));
    expect(copies.map((name) => join(dataDir, name))).toEqual([archive.notes[0].upgradeCopy]);
    for (const name of readdirSync(dataDir))
      expect(statSync(join(dataDir, name)).mode & 0o777, name).toBe(0o600);
    expect(await restore({ dataDir }, join(dataDir, copies[0]), false)).toMatchObject({
      schema: 1,
      bouts: 3,
    });
  });

  test("from a newer version is refused byte for byte, its unfinished log included", async () => {
    const dataDir = join(folder(), "odd ?#% name");
    mkdirSync(dataDir);
    const file = sqliteFile(dataDir);
    crashAfter(file, "create table migrations (version integer); insert into migrations values (9)");
    const before = bytesOf(file);
    await expect(archiveAt({ dataDir })).rejects.toThrow(/newer version.*schema is 9/);
    expect(bytesOf(file)).toEqual(before);
  });

  test("that is no database is not written over", async () => {
    const dataDir = folder();
    writeFileSync(sqliteFile(dataDir), "not a database\n".repeat(500));
    await expectHalted(await archiveAt({ dataDir }), dataDir, /not a database/);
  });

  test("with a ruined page is not written to, and the results that waited reach its restored copy", async () => {
    const dataDir = withFixture(2);
    writeFileSync(sqliteFile(dataDir), readFileSync(sqliteFile(dataDir)).fill(0xff, 8192, 12_288));
    await expectHalted(await archiveAt({ dataDir }), dataDir, /damaged/);
    await restore({ dataDir }, databaseFixture(2), false);
    const restored = await archiveAt({ dataDir });
    await until("the result", async () => (await restored.bouts("lukasz")).bouts.length === 1);
  });

  test("that is a backup beside a stale log is noticed, and neither is touched", async () => {
    const dataDir = withFixture(2);
    const file = sqliteFile(dataDir);
    await backUp({ dataDir }, join(dataDir, "copy.db"));
    crashAfter(file, "update results set ticks = 1");
    copyFileSync(join(dataDir, "copy.db"), file);
    const before = bytesOf(file);
    await expectHalted(
      await archiveAt({ dataDir }),
      dataDir,
      /-wal file beside it belongs to another database/,
    );
    expect(bytesOf(file)).toEqual(before);
  });

  test("with its own unfinished log opens whole", async () => {
    const dataDir = withFixture(1);
    crashAfter(sqliteFile(dataDir), "delete from bouts where seq = 3");
    expect(await (await archiveAt({ dataDir })).recent(9)).toHaveLength(2);
  });

  test.each([
    ["moved over", renameSync],
    ["copied over", copyFileSync],
  ])("that has a backup %s it while serving gives out no more links", async (_, swap) => {
    const dataDir = folder();
    const copy = join(folder(), "copy.db");
    await using({ dataDir }, (database) => store(database, bout));
    await backUp({ dataDir }, copy);
    const archive = await archiveAt({ dataDir });
    await archive.kept(bout);
    swap(copy, sqliteFile(dataDir));
    await expectHalted(archive, dataDir, /is damaged/);
  });

  test("may be shared by two servers, as while one of them drains", async () => {
    const dataDir = folder();
    const [one, other] = [await archiveAt({ dataDir }), await archiveAt({ dataDir })];
    for (const archive of [one, other, other, one]) await archive.kept(bout);
    expect([await one.recent(9), one.errors, other.errors]).toMatchObject([{ length: 4 }, [], []]);
  });

  test("is refused to the processes of a cluster", async () => {
    await expect(archiveAt({ dataDir: folder() }, { clustered: true })).rejects.toThrow(
      /REDIS_URL is set without DATABASE_URL.*hedgerow transfer/,
    );
  });
});

describe.skipIf(postgres.missing)("PostgreSQL", () => {
  const named = (database: string) => postgres.server.url.replace(/\w+$/, database);

  test("does not hide the bouts in an SQLite file, even while it is down", async () => {
    const dataDir = withFixture(1);
    for (const databaseUrl of [await postgres.emptyUrl(), `postgres:///none?host=${folder()}`])
      await expect(archiveAt({ dataDir, databaseUrl })).rejects.toThrow(
        /hedgerow\.db holds bouts.*hedgerow transfer/,
      );

    const unused = folder();
    await using({ dataDir: unused }, async () => {});
    expect((await archiveAt({ dataDir: unused, databaseUrl: await postgres.emptyUrl() })).errors).toEqual([]);
  });

  test("once it holds bouts, is not left by accident, for SQLite or for an empty database", async () => {
    const location = { dataDir: folder(), databaseUrl: await postgres.emptyUrl() };
    const { dataDir } = location;
    await using(location, async () => {});
    await using({ dataDir }, async () => {});
    await using(location, (database) => store(database, bout));
    const where = /bouts are in PostgreSQL at 127\.0\.0\.1:\d+\/postgres/;
    await expect(archiveAt({ dataDir })).rejects.toThrow(where);
    await expect(backUp({ dataDir }, join(dataDir, "copy.db"))).rejects.toThrow(where);
    await expect(restore({ dataDir }, databaseFixture(2), false)).rejects.toThrow(where);
    await query(postgres.server.url, "create database fresh");
    const refusal = await archiveAt({ dataDir, databaseUrl: named("fresh") }).catch((error) => error.message);
    expect(refusal).toMatch(where);
    rmSync(/delete (.*) to go on/.exec(refusal)[1]);
    await using({ dataDir }, async () => {});
  });

  test("in LATIN1 is refused, with the mend", async () => {
    await query(postgres.server.url, "create database latin encoding 'LATIN1' template template0");
    const location = { dataDir: folder(), databaseUrl: named("latin") };
    await expect(archiveAt(location)).rejects.toThrow(/is in LATIN1.*createdb --encoding=UTF8/);
    await expect(restore(location, databaseFixture(2), false)).rejects.toThrow("is in LATIN1");
  });

  test.each([
    ["migrations (version bigint); insert into migrations values (20240101)", "its `migrations` is not ours"],
    ["migrations (id serial, name text)", "its `migrations` is not ours"],
    ["results (score integer)", "results"],
  ])("with another program's table %s is refused and left alone", async (table, sign) => {
    const databaseUrl = await postgres.emptyUrl();
    await query(databaseUrl, `create table ${table}`);
    const refusal = new RegExp(`another program's tables.*${sign}.*create schema`);
    await expect(archiveAt({ dataDir: folder(), databaseUrl })).rejects.toThrow(refusal);
    await expect(restore({ dataDir: folder(), databaseUrl }, databaseFixture(2), false)).rejects.toThrow(
      refusal,
    );
    expect(
      await query(databaseUrl, "select 1 from pg_tables where schemaname = current_schema()"),
    ).toHaveLength(1);
  });

  test("is reached by a socket path, in each of psql's spellings", async () => {
    const sockets = folder();
    const { port, search } = new URL(await postgres.emptyUrl());
    const relay = createServer((socket) => socket.pipe(connect(Number(port), "127.0.0.1")).pipe(socket));
    await once(relay.listen(join(sockets, ".s.PGSQL.5432")), "listening");
    onTestFinished(() => void relay.close());
    for (const databaseUrl of [
      `postgres://hedgerow@/postgres${search}&host=${sockets}`,
      `postgresql:///postgres${search}&host=${sockets}&user=hedgerow&sslmode=require`,
      `postgres://hedgerow@${encodeURIComponent(sockets)}/postgres${search}`,
    ]) {
      await using({ dataDir: folder(), databaseUrl }, async (database) => {
        const id = await store(database, bout);
        expect(await readRecent(database.db, 1)).toMatchObject([{ id, player: { name: "Łukasz" } }]);
      });
    }
  });

  test.skipIf(lacks("TLS to PostgreSQL", "openssl"))(
    "with a private authority, takes sslmode as psql does",
    async () => {
      const { url } = postgres.server;
      const [{ data_directory: home }] = await query(url, "show data_directory");
      const [key, certificate] = [join(home, "server.key"), join(home, "server.crt")];
      const request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=elsewhere";
      execFileSync("openssl", [...request.split(" "), "-keyout", key, "-out", certificate], {
        stdio: "ignore",
      });
      for (const file of [key, certificate]) chownSync(file, statSync(home).uid, statSync(home).gid);
      await query(url, "alter system set ssl = on");
      await postgres.server.restart();

      const site = await postgres.emptyUrl();
      const isEncrypted = (options) =>
        using({ dataDir: folder(), databaseUrl: `${site}&${options}` }, async ({ db }) => {
          return (await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db)).rows[0]
            .ssl;
        });
      expect(await isEncrypted("sslmode=require")).toBe(true);
      expect(await isEncrypted(`sslmode=verify-ca&sslrootcert=${certificate}`)).toBe(true);
      expect(await isEncrypted("sslmode=disable")).toBe(false);
      await expect(isEncrypted("sslmode=no-verify")).rejects.toThrow(
        "sslmode must be disable, prefer, require",
      );
      await expect(isEncrypted("sslmode=verify-full")).rejects.toMatchObject({
        code: "DEPTH_ZERO_SELF_SIGNED_CERT",
      });
      await expect(isEncrypted("sslmode=require&sslrootcert=/no/such.crt")).rejects.toThrow(
        /DATABASE_URL.*such\.crt/,
      );
    },
  );
});
