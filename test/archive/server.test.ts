import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@colyseus/sdk";
import Libsql from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { sqliteFile } from "../../packages/server/src/storage/data-folder.ts";
import { parseReplay } from "../../packages/shared/src/replay/index.ts";
import { removeFolder } from "../../testkit/processes.ts";
import { runCommand, until } from "../../testkit/server.ts";
import { lacks, startPostgres } from "../../testkit/services.ts";
import { serverForTest } from "../../testkit/test-server.ts";
import { entered } from "../hosting/bouts.ts";
import { bytesIn, filesIn, folder } from "./databases.ts";
import { ADA, fixtureDataDir, IDS, REPLAY_FILE, ZOE } from "./fixtures.ts";

const serve = (env) => serverForTest({ env });

function filledDataDir() {
  const dataDir = fixtureDataDir();
  onTestFinished(() => removeFolder(dataDir));
  return dataDir;
}

async function ask(server, method, path, identity) {
  const headers = identity ? { "X-Hedgerow-Identity": identity } : {};
  const response = await fetch(`${server.url}/api/${path}`, { method, headers });
  return { status: response.status, ...(await response.json()) };
}

/** Zoë concedes to Ada. Gives what Ada is then told of the replay. */
async function concededBout(server, endings = ["kept", "lost"]) {
  const ada = await entered(new Client(server.url).create("duel", { name: "Ada", identity: ADA }));
  const zoe = await entered(new Client(server.url).joinById(ada.roomId, { name: "Zoë", identity: ZOE }));
  await until("the bout", () => ada.state.stage === "fencing");
  await zoe.leave();
  await until("word of the replay", () => endings.includes(ada.state.replayStatus));
  const { winner, replayStatus, replayId } = ada.state;
  const seen = JSON.stringify([ada.state, ada.heard]);
  void ada.leave();
  return { winner, replayStatus, replayId, seen };
}

const lossesLogged = (server) => server.logs().filter(({ msg }) => msg === "replay not kept");

test("a replay downloads by its link alone, and a record opens only to its identity", async () => {
  const server = await serve({ DATA_DIR: filledDataDir() });
  const file = await fetch(`${server.url}/api/replays/${IDS.whole}`);
  expect(file.headers.get("content-type")).toMatch("application/json");
  expect(file.headers.get("content-disposition")).toMatch(
    /^attachment; filename="ada-v-zo.*-2026-12-25-1200\.hedgerow\.json"/,
  );
  expect(await file.json()).toEqual(JSON.parse(readFileSync(REPLAY_FILE, "utf8")));
  for (const id of [IDS.whole.toLowerCase(), IDS.whole.slice(1), "%00", "'%20or%201=1"])
    expect((await ask(server, "GET", `replays/${id}`)).status).toBe(404);

  expect((await ask(server, "GET", "record/bouts", ADA)).bouts).toHaveLength(3);
  expect((await ask(server, "GET", "record/bouts?before=3", ADA)).bouts).toHaveLength(2);
  expect((await ask(server, "GET", "record/bouts?before=x", ADA)).status).toBe(400);
  expect((await ask(server, "GET", `record?identity=${ADA}`)).status).toBe(401);
  expect((await ask(server, "DELETE", "record", "Ada")).status).toBe(401);
  expect(await ask(server, "GET", "record", IDS.whole)).toEqual({ status: 200, tallies: [], keptDays: null });
  expect((await ask(server, "DELETE", `record/bouts/${IDS.neighbour}`, ZOE)).status).toBe(404);

  expect(await ask(server, "DELETE", `record/bouts/${IDS.neighbour}`, ADA)).toEqual({
    status: 200,
    deleted: 1,
  });
  expect(await ask(server, "DELETE", "record", ADA)).toEqual({ status: 200, deleted: 2 });
  expect((await ask(server, "GET", `replays/${IDS.neighbour}`)).status).toBe(404);
  expect((await ask(server, "GET", `replays/${IDS.whole}`)).player.name).toBe("");
  expect((await ask(server, "GET", "record", ZOE)).tallies).toEqual([
    { foe: { name: "", neighbour: null }, foeSeat: "player", won: 0, lost: 1, noContest: 0 },
  ]);

  for (const name of filesIn(server.dataDir).filter((one) => !one.startsWith("before-upgrade")))
    expect(readFileSync(join(server.dataDir, name), "latin1"), name).not.toContain("Ada");
});

test("a link that was shown survives kill -9, and the identity is left nowhere", async () => {
  const server = await serve({ LOG_LEVEL: "debug" });
  const { replayId, seen } = await concededBout(server);
  await until("the log", () =>
    server.logs().find(({ msg, reason }) => msg === "result" && reason === "conceded"),
  );
  await server.kill("SIGKILL");
  expect([bytesIn(server.dataDir), server.output(), seen].join()).not.toContain("fixture-identity");

  await server.restart();
  const { replay } = parseReplay(await (await fetch(`${server.url}/api/replays/${replayId}`)).text());
  expect(replay).toMatchObject({
    rival: { name: "Zoë" },
    recording: { winner: "player", reason: "conceded" },
  });
  expect((await ask(server, "GET", "record/bouts", ZOE)).bouts).toMatchObject([{ id: replayId, won: false }]);
});

test("a backup taken while serving restores every bout, and never replaces a file", async () => {
  const server = await serve({ DATA_DIR: filledDataDir() });
  const { replayId } = await concededBout(server);
  const [copy, restored] = [join(folder(), "copy.db"), folder()];
  const backUp = () => runCommand(["backup", copy], { DATA_DIR: server.dataDir });
  expect((await backUp()).code).toBe(0);
  expect(await backUp()).toEqual({ code: 1, output: expect.stringContaining("already exists") });
  expect((await runCommand(["restore", copy], { DATA_DIR: restored })).code).toBe(0);

  await server.restart({ DATA_DIR: restored });
  const { bouts } = await ask(server, "GET", "record/bouts", ADA);
  expect(bouts.map(({ id }) => id)).toEqual([replayId, IDS.neighbour, IDS.forfeited, IDS.whole]);
});

test("the server will not start on a database from a newer version", async () => {
  const DATA_DIR = filledDataDir();
  new Libsql(sqliteFile(DATA_DIR)).exec("insert into migrations values (99)");
  const before = readFileSync(sqliteFile(DATA_DIR), "hex");
  const { code, output } = await runCommand(["serve"], { DATA_DIR, HOST: "127.0.0.1", PORT: "0" });
  expect(code).toBe(1);
  expect(output).toMatch(/^hedgerow: the database is from a newer version.*untouched.*\n$/);
  expect(readFileSync(sqliteFile(DATA_DIR), "hex")).toBe(before);
});

describe.skipIf(lacks("a full disk", "prlimit"))("with no room left to write", () => {
  test("bouts go on, the players are told, the log says why, and old replays still open", async () => {
    const server = await serve({ DATA_DIR: filledDataDir() });
    const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
    limitFiles(0);
    expect(await concededBout(server)).toMatchObject({
      winner: "player",
      replayStatus: "lost",
      replayId: "",
    });
    expect((await until("the log", () => lossesLogged(server)[0])).err.message).toMatch("disk");
    expect(await server.metric("hedgerow_replays_lost_total")).toBe(1);
    expect((await ask(server, "GET", `replays/${IDS.whole}`)).status).toBe(200);
    await until("the gauge to fall", async () => (await server.metric("hedgerow_database_up")) === 0);
    limitFiles("unlimited");
    await until("the gauge to rise", async () => (await server.metric("hedgerow_database_up")) === 1);
    expect((await concededBout(server)).replayStatus).toBe("kept");
  });
});

describe.skipIf(lacks("the server on PostgreSQL", "initdb"))("with PostgreSQL", () => {
  test("a link survives kill -9, and so does a result that is pending while the database is down", async () => {
    const postgres = await startPostgres();
    onTestFinished(() => postgres.stop());
    const server = await serve({ DATABASE_URL: postgres.url });
    const { replayId } = await concededBout(server);
    await server.restart();
    expect((await ask(server, "GET", `replays/${replayId}`)).winner).toBe("player");
    expect(filesIn(server.dataDir).filter((name) => !name.startsWith("running/"))).toEqual([
      "history-is-in-postgres.txt",
    ]);

    await postgres.kill();
    expect(await concededBout(server, ["pending"])).toMatchObject({ winner: "player", replayId: "" });
    expect((await ask(server, "GET", `replays/${replayId}`)).status).toBe(503);
    await server.restart();
    await until("the log", () => server.output().includes("ECONNREFUSED"));
    await until("the gauge", async () => (await server.metric("hedgerow_results_pending")) === 1);
    expect(await server.metric("hedgerow_database_up")).toBe(0);
    await postgres.restart();
    await until("the outbox to empty", async () => (await server.metric("hedgerow_results_pending")) === 0);
    expect((await ask(server, "GET", "record", ADA)).tallies).toMatchObject([{ won: 2, lost: 0 }]);
  });
});
