import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { removeFolder, tempFolder } from "../../testkit/processes.ts";
import { repoRoot, runCommand } from "../../testkit/server.ts";

const folder = tempFolder("train");
afterAll(() => removeFolder(folder));
const hedgerow = (...args) => runCommand(args, {}, folder);
const read = (file) => readFileSync(join(folder, file), "utf8");

async function trained(file, ...options) {
  expect(await hedgerow("train", file, "--rounds", "4", ...options)).toMatchObject({ code: 0 });
  return JSON.parse(read(file));
}

test("a seed gives one file on any number of threads, and all else that is asked for changes it", async () => {
  writeFileSync(join(folder, "brisk.json"), '{ "WALK_SPEED": 3 }');
  const { weights } = await trained("one.json", "--threads", "1");
  await trained("three.json", "--threads", "3");
  expect(read("three.json")).toBe(read("one.json"));
  const asks = [
    ["--seed", "2"],
    ["--tuning", "brisk.json"],
    ["--against", "wickham"],
    ["--against", "one.json"],
    ["--handicaps"],
  ];
  for (const [at, ask] of asks.entries())
    expect((await trained(`${at}.json`, ...ask)).weights, ask.join(" ")).not.toEqual(weights);
  expect(await trained("slow.json", "--reaction", "400")).toMatchObject({ version: 1, reactionTicks: 24 });
});

test("a file of version 1 fences in simulate", async () => {
  const file = join(repoRoot, "test/fixtures/content/engine-1.json");
  const { output } = await hedgerow("simulate", file, "pettifer", "-n", "10", "--json");
  expect(JSON.parse(output).wins.player.count).toBe(10);
});

test("what would lose a file, or the training, is refused before it begins", async () => {
  writeFileSync(join(folder, "mine.json"), "{}");
  for (const [args, cause] of [
    [["mine.json"], "mine.json exists"],
    [["nowhere/engine.json"], "cannot write the engine to nowhere/engine.json"],
    [["--against", "mine.json"], "mine.json is not a usable engine: it was not made by hedgerow train"],
    [["--reaction", "100"], "from 233 to 600"],
  ])
    expect(await hedgerow("train", ...args)).toEqual({ code: 1, output: expect.stringContaining(cause) });
  expect(read("mine.json")).toBe("{}");
  expect(existsSync(join(folder, "engine.json"))).toBe(false);
});
