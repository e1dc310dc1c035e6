import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import pg from "pg";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { newReplayId } from "../../packages/server/src/storage/archive.ts";
import { openPostgres } from "../../packages/server/src/storage/postgres.ts";
import { ownerOf, rowsOf } from "../../packages/server/src/storage/rows.ts";
import { openSqlite } from "../../packages/server/src/storage/sqlite.ts";
import { type Location, Store } from "../../packages/server/src/storage/store.ts";
import type { Database } from "../../packages/server/src/storage/tables.ts";
import { parseReplay } from "../../packages/shared/src/replay/index.ts";
import { removeFolder, tempFolder } from "../../testkit/processes.ts";
import { lacks, startPostgres } from "../../testkit/services.ts";
import { between, playBout } from "../../testkit/stored-bouts.ts";

const ada = { name: "Ada", identity: "ada-secret" };
const bram = { name: "Bram", identity: "bram-secret" };
const wickham = { neighbour: "wickham" };
const [ADA, BRAM] = [ownerOf(ada.identity), ownerOf(bram.identity)];

const full = playBout({ player: 4, rival: 4 });
/** The player wins it. */
const short = playBout({ forfeitAt: 100 });

for (const kind of ["SQLite", "PostgreSQL"]) {
  describe.skipIf(kind === "PostgreSQL" && lacks("the store on PostgreSQL", "initdb"))(
    `the store on ${kind}`,
    () => {
      const folder = tempFolder("store");
      let postgres: Awaited<ReturnType<typeof startPostgres>> | undefined;
      let count = 0;
      let location: Location;
      let store: Store;
      let raw: Database["db"];

      async function emptyLocation() {
        const name = `store_${++count}`;
        const dataDir = join(folder, name);
        mkdirSync(dataDir);
        if (!postgres) return { dataDir };
        const client = new pg.Client(postgres.url);
        await client.connect();
        await client.query(`create schema ${name}`);
        await client.end();
        return { dataDir, databaseUrl: `${postgres.url}?options=-c%20search_path%3D${name}` };
      }

      async function keep(player, rival, { bout = short, at = 1_800_000_000_000 } = {}) {
        const id = newReplayId();
        await store.insert(rowsOf(id, at, between(bout, player, rival)));
        return id;
      }
      const opened = async (id) => parseReplay(await store.replay(id)).replay;
      const rows = (table) => raw.selectFrom(table).selectAll().execute();

      beforeAll(async () => {
        if (kind === "PostgreSQL") postgres = await startPostgres();
      });
      afterAll(async () => {
        await postgres?.stop();
        removeFolder(folder);
      });
      beforeEach(async () => {
        location = await emptyLocation();
        store = await Store.open(location);
        raw = (postgres ? openPostgres(location.databaseUrl) : openSqlite(location.dataDir)).db;
      });
      afterEach(async () => {
        await store.close();
        await raw.destroy();
      });

      test("gives back the bout that it was given, after being opened again", async () => {
        const id = await keep(ada, bram, { bout: full });
        await store.close();
        store = await Store.open(location);
        expect(await opened(id)).toEqual({
          playedAt: "2027-01-15T08:00:00.000Z",
          player: { name: "Ada", neighbour: null, touches: full.touches.player },
          rival: { name: "Bram", neighbour: null, touches: full.touches.rival },
          winner: full.winner,
          recording: full.recording,
        });
        expect(await store.replay(newReplayId())).toBeUndefined();
      });

      test("shows each fencer the bout from his own side", async () => {
        const id = await keep(ada, bram, { bout: full });
        const common = {
          id,
          playedAt: "2027-01-15T08:00:00.000Z",
          forfeited: false,
          ticks: full.recording.ticks,
        };
        for (const [owner, seat, foe, name] of [
          [ADA, "player", "rival", "Bram"],
          [BRAM, "rival", "player", "Ada"],
        ]) {
          const own = {
            seat,
            won: full.winner === seat,
            touchesFor: full.touches[seat],
            touchesAgainst: full.touches[foe],
          };
          expect(await store.bouts(owner)).toEqual({
            bouts: [{ ...common, ...own, foe: { name, neighbour: null } }],
            next: null,
          });
        }
      });

      test("writes a result once, however often it is sent", async () => {
        const bout = rowsOf(newReplayId(), 0, between(short, ada, bram));
        await Promise.all([store.insert(bout), store.insert(bout)]);
        await store.insert(bout);
        expect([(await rows("bouts")).length, (await rows("entries")).length]).toEqual([1, 2]);
      });

      test("keeps nothing of a write that fails half-way, and goes on", async () => {
        const bout = rowsOf(newReplayId(), 0, between(short, ada, bram));
        bout.entries[1].seat = null;
        await expect(store.insert(bout)).rejects.toThrow(/null/i);
        expect(await rows("bouts")).toEqual([]);
        await keep(ada, bram);
        expect(await rows("entries")).toHaveLength(2);
      });

      test("pages through a record, newest first, unmoved by new bouts", async () => {
        const ids = [];
        for (let bout = 0; bout < 50; bout++) ids.unshift(await keep(ada, wickham));
        const first = await store.bouts(ADA);
        await keep(ada, wickham);
        const second = await store.bouts(ADA, Number(first.next));
        expect([...first.bouts, ...second.bouts].map(({ id }) => id)).toEqual(ids);
        expect(second.next).toBeNull();
      });

      test("tells foes apart by who they are, not by what they are called", async () => {
        await keep(ada, bram);
        await keep({ ...bram, name: "Abraham" }, ada);
        await keep(ada, { ...bram, name: "" });
        await keep(ada, wickham);
        await keep(ada, wickham);
        await keep({ name: "Abraham", identity: "impostor" }, ada);
        await keep(ada, { name: "wickham" });
        expect(await store.tallies(ADA)).toEqual([
          { foe: { name: "Abraham", neighbour: null }, won: 2, lost: 1 },
          { foe: { name: "", neighbour: "wickham" }, won: 2, lost: 0 },
          { foe: { name: "wickham", neighbour: null }, won: 1, lost: 0 },
          { foe: { name: "Abraham", neighbour: null }, won: 0, lost: 1 },
        ]);
      });

      test("holds no identity, and nothing stored opens a record", async () => {
        const id = await keep(ada, bram);
        const entries = await rows("entries");
        expect(JSON.stringify(entries) + (await store.replay(id))).not.toContain("secret");
        for (const guess of entries.flatMap((row) => [row.owner, row.foe, row.foe_name, row.id]))
          expect(await store.tallies(ownerOf(guess))).toEqual([]);
      });

      test.each([
        ["'); drop table bouts; --", "'); drop table bouts; --"],
        ["<b>Zoë</b> 🤺 \\ $1 ?", "<b>Zoë</b> 🤺 \\ $1 ?"],
        ["007", "007"],
        ["a\0b\ud800", "a\uFFFDb\uFFFD"],
      ])("keeps the name %j as text", async (name, kept) => {
        const id = await keep(ada, { name });
        expect((await store.bouts(ADA)).bouts[0].foe.name).toBe(kept);
        expect((await opened(id)).rival.name).toBe(kept);
      });

      test("a deleted bout stays with the foe, without the name, until he deletes it too", async () => {
        const id = await keep(ada, bram);
        expect(await store.forget(ownerOf("onlooker"), id)).toBe(0);
        expect(await store.forget(ADA, id)).toBe(1);
        expect(await store.forget(ADA, id)).toBe(0);
        expect((await store.bouts(ADA)).bouts).toEqual([]);
        expect(await store.tallies(BRAM)).toEqual([{ foe: { name: "", neighbour: null }, won: 0, lost: 1 }]);
        expect(await opened(id)).toMatchObject({
          player: { name: "" },
          rival: { name: "Bram" },
          recording: short.recording,
        });
        await store.forget(BRAM, id);
        expect([await rows("bouts"), await rows("entries")]).toEqual([[], []]);
      });

      test("a bout in one record only is gone with one deletion, and no other bout is", async () => {
        const [solo, twoTabs, other] = [
          await keep(ada, wickham),
          await keep(ada, ada),
          await keep(ada, wickham),
        ];
        expect((await store.bouts(ADA)).bouts).toHaveLength(3);
        await store.forget(ADA, solo);
        await store.forget(ADA, twoTabs);
        expect((await rows("bouts")).map(({ id }) => id)).toEqual([other]);
      });

      test("two fencers who delete everything at once leave nothing", async () => {
        for (let bout = 0; bout < 20; bout++) await keep(ada, bram);
        await Promise.all([store.tallies(ADA), store.tallies(BRAM)]);
        expect(await Promise.all([store.forget(ADA), store.forget(BRAM)])).toEqual([20, 20]);
        expect(await rows("bouts")).toEqual([]);
      });

      test("purges old bouts in batches, from both records", async () => {
        for (let at = 0; at < 60; at++) await keep(ada, bram, { at });
        const young = await keep(ada, bram, { at: 60 });
        expect([await store.purge(60), await store.purge(60), await store.purge(60)]).toEqual([50, 10, 0]);
        expect((await rows("entries")).map(({ id }) => id)).toEqual([young, young]);
      });

      test("refuses a database from a newer version, and leaves it as it was", async () => {
        await keep(ada, bram);
        await sql`insert into migrations values (2)`.execute(raw);
        const before = [await rows("migrations"), await rows("bouts")];
        await expect(Store.open(location)).rejects.toThrow(/newer version.*schema is 2.*up to 1/);
        expect([await rows("migrations"), await rows("bouts")]).toEqual(before);
      });

      if (kind === "PostgreSQL")
        test("six servers may migrate one empty database at once", async () => {
          const empty = await emptyLocation();
          const stores = await Promise.all(Array.from({ length: 6 }, () => Store.open(empty)));
          for (const one of stores) await one.insert(rowsOf(newReplayId(), 0, between(short, ada, bram)));
          expect((await stores[0].bouts(ADA)).bouts).toHaveLength(6);
          await Promise.all(stores.map((one) => one.close()));
        });

      if (kind === "SQLite")
        test("says that a full file is full, and writes again once there is room", async () => {
          const cramped = new Store({ kind: "sqlite", db: raw });
          const write = () => cramped.insert(rowsOf(newReplayId(), 0, between(full, ada, bram)));
          await sql`pragma max_page_count = 1`.execute(raw);
          let written = 0;
          await expect(async () => {
            for (; written < 100; written++) await write();
          }).rejects.toThrow("database or disk is full");
          await sql`pragma max_page_count = 100000`.execute(raw);
          await write();
          expect(await rows("bouts")).toHaveLength(written + 1);
        });
    },
  );
}
