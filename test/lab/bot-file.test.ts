import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { removeFolder, tempFolder } from "../../testkit/processes.ts";
import { repoRoot, runCommand } from "../../testkit/server.ts";

const folder = tempFolder("bot-file");
afterAll(() => removeFolder(folder));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return `./${name}`;
}

const simulate = (...args) => runCommand(["simulate", ...args], {}, folder);

async function reportOf(...args) {
  const { code, output } = await simulate("--json", "-n", "10", ...args);
  expect(code, output).toBe(0);
  const { timesRealTime: _, ...report } = JSON.parse(output);
  return report;
}

const page = readFileSync(join(repoRoot, "docs/balance.md"), "utf8");
const example = saved("my-bot.mjs", /^```js\r?\n(.*?)^```/ms.exec(page)[1]);

/** Thrusts at a foe who stands still, from where it sees that it is near enough. */
const THRUST = `next: ({ player, rival }) => (rival.x - player.x > 3.2 ? { move: 1 } : { move: 0, commit: "thrust" })`;

describe("hedgerow simulate, with a bot's file", () => {
  it("runs the documented example in either seat, the same each time", async () => {
    const left = await reportOf(example, "dimmock");
    expect(left).toMatchObject({ player: example, reactionMs: 250, wins: { player: { count: 10 } } });
    expect(await reportOf(example, "dimmock")).toEqual(left);
    expect(await reportOf("dimmock", example)).toMatchObject({ wins: { rival: { count: 10 } } });
  });

  it.each([
    ["object.mjs", `export default { ${THRUST} };`],
    ["restless.mjs", `setInterval(() => {}, 1000); export default { ${THRUST} };`],
    ["class.mjs", `export default class { next(seen) { return { ${THRUST} }.next(seen); } }`],
    ["field.mjs", `export default class { next = { ${THRUST} }.next; }`],
    ["common.cjs", `module.exports = () => ({ ${THRUST} });`],
  ])("takes the export of %s", async (name, text) => {
    expect((await reportOf(saved(name, text), "statue")).wins.player.count).toBe(10);
  });

  it.each([
    [[], 15],
    [["--reaction", "400"], 24],
  ])("shows it its own first step late, given %j", async (args, ticks) => {
    const timer = saved(
      `timer-${ticks}.mjs`,
      `export default ({ seat }) => {
        let calls = 0, from;
        return { next(seen) {
          if (seen.state !== "fence") return { move: 0 };
          from ??= seen[seat].x;
          if (seen[seat].x !== from) throw new Error("seen after " + calls);
          calls++;
          return { move: 1 };
        } };
      };`,
    );
    expect((await simulate("statue", timer, ...args)).output).toContain(`seen after ${ticks} `);
  });

  it("lets it change neither the bout nor the rules through what it is handed", async () => {
    const vandal = saved(
      "vandal.mjs",
      `export default ({ tuning }) => {
        tuning.ACTIONS.thrust.reach = 0;
        return { next(seen) { seen.line = 8; seen.rival.x = 0; return { move: 0 }; } };
      };`,
    );
    const { strokes, seconds } = await reportOf("statue", "wickham");
    expect(await reportOf(vandal, "wickham")).toMatchObject({ strokes, seconds });
  });

  it("keeps its name as text in the plots", async () => {
    await reportOf(saved("a&b'.mjs", `export default { ${THRUST} };`), "statue", "--plots", "plots.html");
    const plots = readFileSync(join(folder, "plots.html"), "utf8");
    expect(plots).toContain("a&#38;b&#39;.mjs");
    expect(plots).not.toContain("a&b");
  });

  const giving = (name, body) =>
    saved(name, `export default () => ({\n  next(seen) {\n    ${body}\n  },\n});`);

  it.each([
    [["./missing.mjs"], /cannot read the bot .\/missing.mjs: there is no such file/],
    [["./"], /cannot read the bot .\/: it is not a file/],
    [
      [giving("syntax.mjs", "return { move: };")],
      /cannot load the bot .\/syntax.mjs: SyntaxError: .*\(line 3\)/,
    ],
    [[saved("needs.mjs", 'import "./absent.mjs";')], /cannot load the bot .\/needs.mjs: .*absent.mjs/],
    [
      [saved("stuck.mjs", "await new Promise(() => {});")],
      /cannot load the bot .*awaits something that never comes/,
    ],
    [[saved("named.mjs", "export const bot = 1;")], /has no default export\. Write: export default/],
    [[saved("number.mjs", "export default 7;")], /exports 7\. Write:/],
    [[saved("hollow.mjs", "export default () => ({ step() {} });")], /made \{ step: .*which has no next\(\)/],
    [[giving("silent.mjs", "")], /in bout 1 at tick 1, returned undefined\. An intent is/],
    [[giving("fast.mjs", "return { move: 2 };")], /returned \{ move: 2 \}/],
    [[giving("typo.mjs", 'return { move: 0, commit: "thurst" };')], /'thurst'.*thrust, sweep, lunge, parry/],
    [[giving("later.mjs", "return Promise.reject(1);")], /returned a promise \(it cannot be async\)/],
    [
      ["wickham", giving("throws.mjs", "return seen.me.x;")],
      /throws.mjs, in bout 1 at tick 1, threw TypeError: .*\(line 3\)/,
    ],
    [[example, "--reaction", "100"], /whole number from 233 to/],
    [["thorne", "--reaction", "400"], /--reaction is for a bot's file/],
    [[example, "--plots", "my-bot.mjs"], /would overwrite the bot/],
  ])("refuses %j with the cause", async (args, cause) => {
    const { code, output } = await simulate(...args);
    expect(code).toBe(1);
    expect(output).toMatch(cause);
    expect(output).not.toMatch(/\n +at /);
  });
});
