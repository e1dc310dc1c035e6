import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { runCommand } from "../../testkit/server.ts";

const folder = mkdtempSync(join(tmpdir(), "hedgerow-lab-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

const simulate = (...args) => runCommand(["simulate", ...args], {}, folder);

async function reportOf(...args) {
  const { code, output } = await simulate("--json", "-n", "20", ...args);
  expect(code, output).toBe(0);
  const { timesRealTime, tuning: _, ...report } = JSON.parse(output);
  expect(timesRealTime).toBeGreaterThan(0);
  return report;
}

const SHORT_LAWN = '{\n  "LINE_LIMIT": 1\n}\n';

describe("hedgerow simulate", () => {
  it("reports the same bouts for the same seed, and others for another", async () => {
    const report = await reportOf("Thrust-Only", "pettifer", "--seed", "5");
    expect(report).toMatchObject({
      version: 1,
      player: "thrust-only",
      rival: "pettifer",
      seed: 5,
      bouts: 20,
      stalled: 0,
    });
    expect(report.wins.player.count + report.wins.rival.count).toBe(20);
    expect(await reportOf("thrust-only", "pettifer", "--seed", "5")).toEqual(report);
    expect((await reportOf("thrust-only", "pettifer", "--seed", "6")).seconds).not.toEqual(report.seconds);
  });

  it("prints wins with intervals, lengths, comebacks and strokes", async () => {
    const { output } = await simulate("statue", "ashcombe", "-n", "20");
    expect(output).toMatch(/ashcombe \(right\) wins +100\.0% \(83\.9 to 100\.0\)/);
    expect(output).toMatch(/Touches +median 8;/);
    expect(output).toMatch(/Comebacks from half-way +0\.0%/);
    expect(output).toMatch(/ {2}riposte +0\.0 +-/);
  });

  it("says so when bouts never end, and still writes its plots", async () => {
    const { code, output } = await simulate("statue", "statue", "-n", "2", "--plots", "statues.html");
    expect(code).toBe(0);
    expect(output).toMatch(/Stalled +2, given up/);
    expect(output + readFileSync(join(folder, "statues.html"), "utf8")).not.toMatch(/NaN|Infinity|undefined/);
  });

  it("plays under house rules, however an editor saved them", async () => {
    const plain = await reportOf("--tuning", saved("plain.json", SHORT_LAWN));
    expect(plain.touches.most).toBe(1);
    expect(
      await reportOf("--tuning", saved("notepad.json", `\ufeff${SHORT_LAWN.replaceAll("\n", "\r\n")}`)),
    ).toEqual(plain);
  });

  it("writes a page of plots in which a file's name stays text", async () => {
    await reportOf("--tuning", saved("a&b'.json", "{}"), "--plots", "plots.html");
    const page = readFileSync(join(folder, "plots.html"), "utf8");
    expect(page.match(/<svg/g)).toHaveLength(5);
    expect(page).toContain("tuning a&#38;b&#39;.json");
  });

  it("keeps the figures when the plots cannot be written", async () => {
    const { code, output } = await simulate("-n", "2", "--plots", "no/such/folder.html");
    expect(code).toBe(1);
    expect(output).toMatch(/wins/);
    expect(output).toMatch(/cannot write the plots to no\/such\/folder.html/);
  });

  it.each([
    [["nobody"], /'nobody' is invalid.*dimmock, pettifer, .*, thorne, thrust-only.*my-bot.mjs/],
    [["-n", "0"], /whole number from 1 to/],
    [["--seed", "1e3"], /whole number from 0 to/],
    [["--tuning", "missing.json"], /cannot read the tuning file missing.json: ENOENT/],
    [["--tuning", "."], /cannot read the tuning file \.: EISDIR/],
    [
      ["--tuning", saved("typo.json", '{"LEASh": 5}')],
      /typo.json is not a usable tuning:\n {2}LEASh is not a known key/,
    ],
    [["--tuning", saved("wide.json", Buffer.from("\ufeff{}", "utf16le"))], /wide.json is not UTF-8/],
    [["--tuning", saved("huge.json", " ".repeat(70_000))], /huge.json is over 64 kB/],
    [["--tuning", saved("keep.json", "{}"), "--plots", "./keep.json"], /would overwrite the tuning file/],
  ])("refuses %j with the cause", async (args, cause) => {
    const { code, output } = await simulate(...args);
    expect(code).toBe(1);
    expect(output).toMatch(cause);
    expect(output).not.toMatch(/\n +at /);
  });
});
