import { once } from "node:events";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client, Protocol } from "@colyseus/sdk";
import { Redis } from "ioredis";
import { describe, test } from "vitest";
import { launch, removeFolder, tempFolder } from "../../testkit/processes.ts";
import { freePort, listening, mainFile, until } from "../../testkit/server.ts";
import { findProgram, lacks, startRedis } from "../../testkit/services.ts";
import { bareSocket, entered, healthOf, matchmake, serverFor, startBout } from "./bouts.ts";

const SERVE = `exec "${process.execPath}" "${mainFile}" serve`;

function folderFor({ onTestFinished }) {
  const folder = tempFolder("outage");
  onTestFinished(() => removeFolder(folder));
  return folder;
}

/** No bout ends in these tests, so the database need not be there. */
const clusterOn = async (redisPort) => ({
  REDIS_URL: `redis://127.0.0.1:${redisPort}`,
  DATABASE_URL: `postgres://127.0.0.1:${await freePort()}/unused`,
});

describe.concurrent("the server carries on when", () => {
  test("its log's disk is full: it says later how much was lost, keeps no backlog, and stops when told", async (context) => {
    const { expect, onTestFinished } = context;
    const DATA_DIR = folderFor(context);
    const logFile = join(DATA_DIR, "log");
    const PORT = String(await freePort());
    const url = `http://127.0.0.1:${PORT}`;
    // A file past the size limit refuses every write, as a full disk does.
    const fill = () => truncateSync(logFile, 2 ** 27);
    writeFileSync(logFile, "");
    fill();
    const program = launch("sh", ["-c", `ulimit -f 65536; ${SERVE} >> "${logFile}" 2>&1`], {
      env: { HOST: "127.0.0.1", PORT, DATA_DIR },
    });
    onTestFinished(() => void program.signal("SIGKILL"));
    await until("a room", async () => (await matchmake(url, "create/duel")).status === 200);

    truncateSync(logFile, 0);
    await fetch(`${url}/a/b?sessionId=c`);
    const logged = () => readFileSync(logFile, "utf8");
    await until("the loss to be named", () => /"lines":[1-9].*could not be written/.test(logged()));
    expect(logged()).not.toContain("listening");
    fill();
    expect(await program.signal("SIGTERM")).toBe(0);
  });

  test.skipIf(lacks("a closed terminal", "script"))(
    "its terminal is closed: a live bout is drained",
    async (context) => {
      const { expect, onTestFinished } = context;
      const terminal = launch(findProgram("script"), ["-qfc", SERVE, "/dev/null"], {
        env: { HOST: "127.0.0.1", PORT: "0", DATA_DIR: folderFor(context) },
      });
      const { port, pid } = await listening(terminal);
      const url = `http://127.0.0.1:${port}`;
      const isUp = () => healthOf(url).then(Boolean, () => false);
      onTestFinished(async () => void ((await isUp()) && process.kill(pid, "SIGKILL")));
      const { host, guest } = await startBout(url);
      await terminal.signal("SIGKILL");
      await until("the fencers to be told", () => host.state.lastBout);
      await sleep(600);
      process.kill(pid, "SIGHUP");
      await sleep(200);

      void guest.leave();
      await until("the socket to close", () => host.closed);
      expect([host.state.winner, host.state.replayStatus]).toEqual(["player", "kept"]);
      await until("the server to end", async () => !(await isUp()));
    },
  );

  test("it is stopped for 5 s: what honest clients sent meanwhile is no flood", async (context) => {
    const server = await serverFor(context, { MAX_MESSAGES_PER_SECOND: "100" });
    // Enough that the turn which is overdue at the waking is that of some of them.
    const sockets = await Promise.all(Array.from({ length: 20 }, () => bareSocket(server.url)));
    let answers = 0;
    for (const socket of sockets) socket.on("message", (data) => data[0] === Protocol.PING && answers++);
    process.kill(server.pid, "SIGSTOP");
    for (const socket of sockets)
      for (let sent = 0; sent < 300; sent++) socket.send(Buffer.of(Protocol.PING));
    await sleep(5000);
    process.kill(server.pid, "SIGCONT");
    await until("every answer", () => answers === 6000 || sockets.some(({ readyState }) => readyState !== 1));
    context.expect(answers).toBe(6000);
  });

  test("the system's clock steps back: quick match tries again, and requests come back", async (context) => {
    const stepBack = `const { now } = Date; let stepMs = 0; Date.now = () => now() - stepMs;
      process.on("SIGUSR2", () => { stepMs = 36e5; console.log("stepped"); });`;
    const server = await serverFor(context, { MAX_REQUESTS_PER_MINUTE: "60" }, [
      "--import",
      `data:text/javascript,${encodeURIComponent(stepBack)}`,
    ]);
    const pair = [];
    for (const _ of [1, 2]) pair.push(await entered(new Client(server.url).joinOrCreate("quick")));
    await until("the first offer", () => pair[0].heard.length === 1);
    const list = async () => (await fetch(`${server.url}/api/bouts`)).status;
    await until("the limit", async () => (await Promise.all(Array.from({ length: 30 }, list))).includes(429));
    process.kill(server.pid, "SIGUSR2");
    await until("the step", () => server.output().includes("stepped"));

    for (const room of pair) room.send("again");
    await until("the second offer", () => pair[0].heard.length === 2);
    context.expect(await until("a request to pass", async () => (await list()) === 200, 20_000)).toBe(true);
  });

  test.skipIf(lacks("error replies", "redis-server"))(
    "Redis gives error replies for a moment",
    async (context) => {
      const { expect, onTestFinished } = context;
      const redis = await startRedis();
      const admin = new Redis(redis.url);
      onTestFinished(() => admin.quit().then(redis.stop));
      const server = await serverFor(context, await clusterOn(redis.port));
      const list = async () => (await fetch(`${server.url}/api/bouts`)).status;
      const queued = await entered(new Client(server.url).joinOrCreate("quick"));

      await admin.acl("SETUSER", "default", "-hgetall");
      expect(await list()).toBe(500);
      await admin.acl("SETUSER", "default", "+hgetall");
      await until("the list of bouts", async () => (await list()) === 200);

      // A queue that stayed listed once it had closed would be offered to everybody for good.
      await admin.acl("SETUSER", "default", "-hdel");
      await queued.leave();
      await until("the queue to close", async () => (await server.metric("hedgerow_rooms")) === 0);
      await admin.acl("SETUSER", "default", "+hdel");
      await until(
        "quick match",
        async () => (await matchmake(server.url, "joinOrCreate/quick")).status === 200,
      );
      expect((await matchmake(server.url, "joinOrCreate/yard", { name: "Ada" })).status).toBe(200);
    },
  );

  test.skipIf(lacks("a failover", "redis-server"))(
    "Redis fails over, and the old primary answers READONLY",
    async (context) => {
      const { expect, onTestFinished } = context;
      const [old, promoted] = await Promise.all([startRedis(), startRedis()]);
      // Stands in for a name that moves to the new primary: connections that are open stay where they were.
      let primary = old;
      const name = createServer((near) => {
        const far = connect(primary.port, "127.0.0.1");
        near
          .on("error", () => far.destroy())
          .pipe(far.on("error", () => near.destroy()))
          .pipe(near);
      }).listen(0, "127.0.0.1");
      onTestFinished(() => Promise.all([old.stop(), promoted.stop()]).then(() => void name.close()));
      await once(name, "listening");
      const server = await serverFor(context, await clusterOn(name.address().port));
      const inviter = await entered(new Client(server.url).create("duel"));

      const [toOld, toPromoted] = [new Redis(old.url), new Redis(promoted.url)];
      await toOld.replicaof("127.0.0.1", await freePort());
      await until("the loss to show", async () => (await healthOf(server.url)) === "no-redis");
      await until("the loss to be logged", () => server.output().includes("lost Redis"));
      primary = promoted;
      await until("the recovery", () => server.output().includes("Redis is back"));
      expect(await healthOf(server.url)).toBe("ok");
      expect((await matchmake(server.url, `joinById/${inviter.roomId}`)).status).toBe(200);
      expect((await matchmake(server.url, "joinOrCreate/quick")).status).toBe(200);
      expect(await toPromoted.pubsub("CHANNELS")).toContain(`$${inviter.roomId}`);
      expect(server.output().match(/lost Redis/g)).toHaveLength(1);
      await Promise.all([toOld.quit(), toPromoted.quit()]);
    },
  );
});
