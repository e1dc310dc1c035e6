import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeEngineFile } from "@hedgerow/shared/training";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { HIDDEN_ROWS, OUTPUTS, WEIGHTS } from "../../packages/shared/src/bots/engine/network.ts";
import { hostBot } from "../../testkit/fencing.ts";
import { contentWith, ONE_TOUCH } from "../../testkit/house-rules.ts";
import { removeFolder, tempFolder } from "../../testkit/processes.ts";
import { repoRoot, runCommand, startServer, until } from "../../testkit/server.ts";

const folder = tempFolder("train");
afterAll(() => removeFolder(folder));
const hedgerow = (...args) => runCommand(args, {}, folder);
const read = (file) => readFileSync(join(folder, file), "utf8");

async function trained(file, ...options) {
  expect(await hedgerow("train", file, "--rounds", "4", ...options)).toEqual({
    code: 0,
    output: expect.stringMatching(/ (\d+)\/\1 rounds/),
  });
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
    ["--against", "Wickham"],
    ["--against", "one.json"],
    ["--handicaps"],
  ];
  for (const [at, ask] of asks.entries())
    expect((await trained(`${at}.json`, ...ask)).weights, ask.join(" ")).not.toEqual(weights);
  expect(await trained("slow.json", "--reaction", "400")).toMatchObject({ version: 1, reactionTicks: 24 });
});

test("a few seconds against Pettifer turn a loser into a winner", async () => {
  async function winsAfter(rounds) {
    await trained(`after-${rounds}.json`, "--against", "pettifer", "--rounds", rounds);
    const { output } = await hedgerow("simulate", `after-${rounds}.json`, "pettifer", "-n", "40", "--json");
    return JSON.parse(output).wins.player.rate;
  }
  expect(await winsAfter("1")).toBeLessThan(0.2);
  expect(await winsAfter("150")).toBeGreaterThan(0.7);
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
    [["out/"], "must end in .json"],
    [["--against", "wikham"], "Choose one of dimmock"],
    [["--reaction", "100"], "from 233 to 600"],
  ])
    expect(await hedgerow("train", ...args)).toEqual({ code: 1, output: expect.stringContaining(cause) });
  expect(read("mine.json")).toBe("{}");
  expect(existsSync(join(folder, "engine.json"))).toBe(false);
});

test("a host's engine.json is what the champion fences by, and a broken one stops the start", async () => {
  const CONTENT_DIR = contentWith(ONE_TOUCH);
  onTestFinished(() => removeFolder(CONTENT_DIR));
  // Every hidden unit is lit, and leans towards the first choice, which is to back away.
  const weights = Float64Array.from({ length: WEIGHTS }, (_, at) =>
    Number(at < HIDDEN_ROWS || (at - HIDDEN_ROWS) % OUTPUTS === 0),
  );
  const file = join(CONTENT_DIR, "engine.json");
  writeFileSync(file, makeEngineFile({ reactionTicks: 15, weights }, { seed: 1, rounds: 1 }));
  expect((await hedgerow("check-content", CONTENT_DIR)).output).toContain("engine.json is a usable engine");
  const server = await startServer({ CONTENT_DIR });
  onTestFinished(() => server.stop());
  const { room } = await hostBot(server.url, { neighbour: "thorne" });
  await until("the champion to back into her corner", () => room.state.rival?.x > 4.4);
  await room.leave();

  writeFileSync(file, "{}");
  const cause = expect.stringContaining("engine.json is not a usable engine");
  expect(await hedgerow("check-content", CONTENT_DIR)).toEqual({ code: 1, output: cause });
  expect(await runCommand(["serve"], { CONTENT_DIR, DATA_DIR: folder, PORT: "0" })).toEqual({
    code: 1,
    output: cause,
  });
});

test.for([
  [{ WALK_SPEED: 3 }, true],
  [ONE_TOUCH, false],
])(
  "check-content says when the house rules %j call for an engine of their own",
  async ([rules, isNeeded]) => {
    const content = contentWith(rules);
    onTestFinished(() => removeFolder(content));
    const { code, output } = await hedgerow("check-content", content);
    expect([code, output.includes("hedgerow train engine.json --tuning")]).toEqual([0, isNeeded]);
  },
);
