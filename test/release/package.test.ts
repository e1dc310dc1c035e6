import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { contentWith, ONE_TOUCH } from "../../testkit/house-rules.ts";
import { launch, removeFolder, tempFolder } from "../../testkit/processes.ts";
import { lacks } from "../../testkit/programs.ts";
import { distDir, listening, repoRoot } from "../../testkit/server.ts";
import { startPostgres } from "../../testkit/services.ts";
import { newcomerEnv, run } from "../../testkit/shell.ts";
import { finish, startBout } from "../hosting/bouts.ts";

const CONSUMER = `
import { ACTIONS, DuelMatch, reachOf } from "hedgerow-assizes/rules";
const match = new DuelMatch({ seed: 1 });
for (let tick = 0; tick < 120; tick++) match.step({ player: { move: 1 }, rival: { move: 0 } });
console.log(match.state, reachOf("thrust", false) === ACTIONS.thrust.reach);
// @ts-expect-error Fails to compile if the types have decayed to any.
export const wrong = () => match.step({ player: { move: 2 } });
// @ts-expect-error
export const typo = () => ACTIONS.thrust.raech;
`;

describe.skipIf(lacks("installing the package", "git", "initdb"))(
  "in an empty folder",
  { timeout: 600_000 },
  () => {
    let scratch;
    let source;
    let CONTENT_DIR;

    // A repository of the working tree as it stands, so that what is tested is what would be committed.
    beforeAll(async () => {
      scratch = tempFolder("package");
      source = join(scratch, "source");
      CONTENT_DIR = contentWith(ONE_TOUCH);
      const unshipped = /^(\.git|node_modules|data|gallery|dist.*|.*\.tgz)$/;
      for (const name of readdirSync(repoRoot).filter((name) => !unshipped.test(name))) {
        cpSync(join(repoRoot, name), join(source, name), { recursive: true });
      }
      const git = "git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false";
      await run(`${git} init -q && ${git} add -A && ${git} commit -q --no-verify -m snapshot`, source);
    });
    afterAll(() => [scratch, CONTENT_DIR].forEach(removeFolder));

    async function installAndUse(name, spec) {
      const folder = join(scratch, name);
      mkdirSync(folder);
      writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
      await run(`npm install "${spec}"`, folder);

      writeFileSync(join(folder, "consumer.ts"), CONSUMER);
      const tsc = join(repoRoot, "node_modules/@typescript/native/bin/tsc");
      await run(`node "${tsc}" --strict --module nodenext consumer.ts`, folder);
      expect(await run("node consumer.js", folder, { NO_COLOR: "1", FORCE_COLOR: undefined })).toBe(
        "fence true\n",
      );
      expect(existsSync(join(folder, "node_modules/hedgerow-assizes/content/tuning.json"))).toBe(true);

      // The server leans on the inner workings of these, so an install gets just the versions that were tested.
      const manifestOf = (name) =>
        JSON.parse(readFileSync(join(folder, "node_modules", name, "package.json")));
      const pinned = Object.entries(manifestOf("hedgerow-assizes").dependencies).filter(([name]) =>
        /^(@colyseus\/|pg$)/.test(name),
      );
      expect(pinned.map(([name]) => name)).toEqual(expect.arrayContaining(["@colyseus/core", "pg"]));
      expect(pinned.map(([name]) => [name, manifestOf(name).version])).toEqual(pinned);

      const env = { ...newcomerEnv, HOST: "127.0.0.1", PORT: "0", CONTENT_DIR };
      const npx = launch("npx", ["--no", "hedgerow", "serve"], { cwd: folder, env });
      const { port, pid } = await listening(npx);
      onTestFinished(() => {
        process.kill(pid, "SIGKILL");
        return npx.exited;
      });
      const url = `http://127.0.0.1:${port}`;
      expect(await (await fetch(url)).text()).toContain("Hedgerow Assizes");
      const replayId = await finish(await startBout(url));
      expect((await fetch(`${url}/api/replays/${replayId}`)).status).toBe(200);

      const hedgerow = (line, env) => run(`npx --no -- hedgerow ${line}`, folder, env);
      expect(await hedgerow("backup copy.db")).toContain("holds 1 bout.");
      await expect(hedgerow("restore copy.db")).rejects.toThrow("stop it first");
      const DATA_DIR = join(folder, "restored");
      expect(await hedgerow("restore copy.db", { DATA_DIR })).toContain("holds 1 bout.");
      const postgres = await startPostgres();
      onTestFinished(() => postgres.stop());
      for (const line of ["transfer", "transfer --to sqlite"])
        expect(await hedgerow(line, { DATA_DIR, DATABASE_URL: postgres.url })).toContain("holds 1 bout.");
    }

    test("a git URL builds itself, plays a bout and exports the rules with their types", () =>
      installAndUse("from-git", `git+file://${source}`));

    test("so does the tarball from npm pack", async () => {
      // Packing would build first; the build that the other tests use is the same, and is done.
      cpSync(distDir, join(source, "dist"), { recursive: true });
      await run("npm pack --ignore-scripts", source);
      await installAndUse(
        "from-tarball",
        join(
          source,
          readdirSync(source).find((name) => name.endsWith(".tgz")),
        ),
      );
    });
  },
);
