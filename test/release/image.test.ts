import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { contentWith, ONE_TOUCH } from "../../testkit/house-rules.ts";
import { launch, removeFolder, tempFolder } from "../../testkit/processes.ts";
import { freePort, listening, repoRoot, until } from "../../testkit/server.ts";
import { newcomerEnv, run } from "../../testkit/shell.ts";
import { finish, startBout } from "../hosting/bouts.ts";
import { buildImage } from "./dockerfile.ts";

test("the image's own steps build a server that plays, reports its health and stops on SIGTERM", {
  timeout: 600_000,
}, async () => {
  const scratch = tempFolder("image");
  const CONTENT_DIR = contentWith(ONE_TOUCH);
  onTestFinished(() => [scratch, CONTENT_DIR].forEach(removeFolder), 120_000);

  const image = await buildImage(repoRoot, scratch);
  expect(image).toMatchObject({ base: "node:24-slim", user: "node", port: image.env.PORT });
  for (const tool of ["vite", "typescript", "phaser"])
    expect(existsSync(join(image.cwd, "node_modules", tool))).toBe(false);
  // Root owns what is copied in, so the server's user has only what everybody has.
  expect(await run("find app usr/local/bin/* ! -perm -o=r -o -type d ! -perm -o=x", image.root)).toBe("");
  expect(await run(`${join(image.root, "usr/local/bin/hedgerow")} --help`, image.cwd)).toContain(
    "Usage: hedgerow",
  );

  const DATA_DIR = join(image.root, image.env.DATA_DIR);
  const PORT = String(await freePort());
  const env = { PATH: newcomerEnv.PATH, ...image.env, HOST: "127.0.0.1", PORT, DATA_DIR, CONTENT_DIR };
  const inImage = ([command, ...args]) => launch(command, args, { cwd: image.cwd, env });
  expect(await inImage(image.check).exited).toBe(1);

  const server = inImage([...image.entrypoint, ...image.command]);
  onTestFinished(() => server.signal("SIGKILL"));
  // The process that the engine would signal is the one that serves.
  expect(await listening(server)).toMatchObject({ pid: server.pid });
  expect(await inImage(image.check).exited).toBe(0);
  const url = `http://127.0.0.1:${PORT}`;
  expect(await (await fetch(url)).text()).toContain("Hedgerow Assizes");

  const bout = await startBout(url);
  const exit = server.signal("SIGTERM");
  await until("the players to be told", () => bout.guest.state.lastBout);
  await finish(bout);
  expect(await exit).toBe(0);
  expect(readdirSync(DATA_DIR)).not.toEqual([]);
});
