import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeReplay, parseReplay } from "@hedgerow/shared/replay";
import { reviewBout } from "@hedgerow/shared/review";
import { afterAll, expect, test } from "vitest";
import { removeFolder, tempFolder } from "../../testkit/processes.ts";
import { runCommand } from "../../testkit/server.ts";
import { playBout, replayOf } from "../../testkit/stored-bouts.ts";
import { REPLAY_2_FILE, REPLAY_FILE } from "./fixtures.ts";

const folder = tempFolder("reviews");
afterAll(() => removeFolder(folder));

test("`review --json` gives the curve and both fencers' moments", async () => {
  const { code, output } = await runCommand(["review", "--json", REPLAY_FILE]);
  const { curve, moments } = reviewBout(parseReplay(readFileSync(REPLAY_FILE, "utf8")).replay.recording);
  expect(code).toBe(0);
  expect(JSON.parse(output)).toMatchObject({
    isDecided: true,
    curve,
    moments: JSON.parse(JSON.stringify([...moments.player, ...moments.rival])),
  });
});

test("`review` explains one seat's moments, says where its figures come from, and lets no name work the terminal", async () => {
  const replay = replayOf(playBout({ player: 4, rival: 4, forfeitAt: 1200 }));
  const file = join(folder, "odd.json");
  writeFileSync(file, makeReplay({ ...replay, player: { ...replay.player, name: "\x1b[2JAda" } }));
  const { output } = await runCommand(["review", "--seat", "player", file]);
  expect(output).toMatch(/^\\u001b\[2JAda \(player\): chance of winning\n100% │/);
  expect(output.replace(/\s+/g, " ")).toMatch(
    / 1\. 0:\d\d .* Good play .* come from bots\..* not fenced to its end/,
  );
  expect(output).not.toContain("\x1b");
  expect(output).not.toContain("Bram");
});

test("`review` warns of house rules, and refuses a missing file or an unknown seat", async () => {
  expect((await runCommand(["review", REPLAY_2_FILE])).output).toMatch(/house\srules/);
  expect(await runCommand(["review", "nothing.json"])).toEqual({
    code: 1,
    output: "hedgerow: nothing.json: there is no such file.\n",
  });
  expect(await runCommand(["review", "--seat", "left", REPLAY_FILE])).toMatchObject({
    code: 1,
    output: expect.stringContaining("player, rival"),
  });
});
