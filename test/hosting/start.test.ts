import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { removeFolder, tempFolder } from "../support/processes.ts";
import { freePort, runCommand } from "../support/server.ts";

const folder = tempFolder("start");
afterAll(() => removeFolder(folder));

async function expectRefusal(env, words) {
  const { code, output } = await runCommand(["serve"], {
    HOST: "127.0.0.1",
    PORT: "0",
    DATA_DIR: folder,
    ...env,
  });
  expect(output).toMatch(/^hedgerow: [^\n]+\n$/);
  expect(output).toMatch(words);
  expect(code).toBe(1);
  return output;
}

describe("a start that cannot work stops with one plain line", () => {
  test("a bad setting", () => expectRefusal({ PORT: "eighty" }, /PORT must be a whole number.*"eighty"/));

  test.each(["PORT", "TELNET_PORT"])("a busy %s", async (setting) => {
    const squatter = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void squatter.close());
    await once(squatter, "listening");
    const { port } = squatter.address();
    await expectRefusal(
      { [setting]: String(port) },
      new RegExp(`port ${port} is already in use.* ${setting} `),
    );
  });

  test("a Redis that is not there, whose password stays unsaid", async () => {
    const REDIS_URL = `redis://:hunter2@127.0.0.1:${await freePort()}`;
    expect(await expectRefusal({ REDIS_URL }, /REDIS_URL.*ECONNREFUSED/)).not.toContain("hunter2");
  });
});

test("house rules with a misspelt key stop the start, by file and key", async () => {
  writeFileSync(join(folder, "tuning.json"), JSON.stringify({ version: 1, WALK_SPEDE: 3 }));
  const result = await runCommand(["serve"], {
    HOST: "127.0.0.1",
    PORT: "0",
    DATA_DIR: folder,
    CONTENT_DIR: folder,
  });
  expect(result).toEqual({
    code: 1,
    output: expect.stringMatching(/^hedgerow: .*tuning\.json.*\s+WALK_SPEDE .*\n$/),
  });
});

test.each(["serve", "simulate", "check-content", "replay"])("%s has its own help", async (command) => {
  const { code, output } = await runCommand([command, "--help"]);
  expect(output).toContain(`Usage: hedgerow ${command}`);
  expect(code).toBe(0);
});

test("an unknown command fails by name", async () => {
  expect(await runCommand(["sevre"])).toEqual({
    code: 1,
    output: expect.stringContaining("unknown command 'sevre'"),
  });
});
