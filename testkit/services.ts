import { execFileSync } from "node:child_process";
import { chownSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { Redis } from "ioredis";
import { freePort, launch, removeFolder, tempFolder } from "./processes.ts";
import { findProgram } from "./programs.ts";

export { findProgram, lacks } from "./programs.ts";

/** A real Redis that keeps nothing on disk, so that a restart loses everything. Needs `redis-server`. */
export async function startRedis() {
  const port = await freePort();
  const folder = tempFolder("redis");
  const args = ["--port", String(port), "--bind", "127.0.0.1", "--save", "", "--dir", folder];
  async function start() {
    const started = launch(findProgram("redis-server") as string, args);
    await started.printed(/Ready to accept connections/);
    return started;
  }
  let program = await start();
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    kill: () => program.signal("SIGKILL"),
    /** As a primary does that has lost the replica it must write to. */
    async refuseWrites() {
      const client = new Redis(port, "127.0.0.1");
      await client.config("SET", "min-replicas-to-write", "1");
      await client.quit();
    },
    async restart() {
      await program.signal("SIGKILL");
      program = await start();
    },
    async stop() {
      await program.signal("SIGKILL");
      removeFolder(folder);
    },
  };
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync("id", [flag, "nobody"], { encoding: "utf8" }));
  return { uid: id("-u"), gid: id("-g") };
}

/** A real PostgreSQL with one empty database. Needs `initdb`. */
export async function startPostgres() {
  const bin = dirname(realpathSync(findProgram("initdb") as string));
  const port = await freePort();
  const folder = tempFolder("postgres");
  const options = { ...unprivileged(), cwd: folder, env: { PATH: process.env.PATH, LC_ALL: "C" } };
  if (options.uid !== undefined) chownSync(folder, options.uid, options.gid as number);

  const initArgs = ["-D", folder, "-U", "hedgerow", "-A", "trust", "-E", "UTF8", "--no-sync"];
  const init = launch(join(bin, "initdb"), initArgs, options);
  if ((await init.exited) !== 0) throw new Error(`initdb failed:\n${init.output()}`);

  async function start() {
    const args = ["-D", folder, "-p", String(port), "-h", "127.0.0.1", "-k", "", "-F"];
    const started = launch(join(bin, "postgres"), args, options);
    await started.printed(/ready to accept connections/);
    return started;
  }
  let program = await start();
  // SIGINT is its fast shutdown, which also ends the processes that it forked.
  const kill = () => program.signal("SIGINT");
  return {
    url: `postgres://hedgerow@127.0.0.1:${port}/postgres`,
    kill,
    async restart() {
      await kill();
      program = await start();
    },
    async stop() {
      await kill();
      removeFolder(folder);
    },
  };
}
