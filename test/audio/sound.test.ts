import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lacksBrowser, openPage } from "../../testkit/browser.ts";
import { testBrowser } from "../../testkit/game.ts";

const WINDUPS = ["thrust", "sweep", "lunge", "parry"];
const GARDEN = [
  "wind",
  "blackbird",
  "greatTit",
  "chaffinch",
  "woodPigeon",
  "bee",
  "owl",
  "cricket",
  "rook",
  "cuckoo",
  "skylark",
  "bugle",
  "churchClock",
];

const likeness = (one, other) => one.reduce((sum, cell, at) => sum + cell * other[at], 0);
const pairsOf = (names) => names.flatMap((one, at) => names.slice(0, at).map((other) => [one, other]));

describe.skipIf(lacksBrowser("sound"))("in a real browser", () => {
  let browser;
  let script;
  let page;
  const heard = {};

  async function openStudio() {
    const opened = await openPage(browser);
    await opened.addScriptTag({ content: script });
    return opened;
  }
  const measure = (...args) => page.evaluate((given) => studio.measure(...given), args);

  beforeAll(async () => {
    const entryPoints = [join(import.meta.dirname, "studio.ts")];
    script = (await build({ entryPoints, bundle: true, write: false, globalName: "studio" })).outputFiles[0]
      .text;
    browser = await testBrowser();
    page = await openStudio();
    for (const name of await page.evaluate(() => studio.NAMES))
      heard[name] = await measure([name], {}, name === "wind" ? 9 : 4);
  });
  afterAll(() => browser?.close());

  test("every sound is audible, leaves headroom and comes to an end", () => {
    expect(Object.keys(heard)).toEqual(expect.arrayContaining([...WINDUPS, ...GARDEN]));
    for (const [name, { loudest, peak, last }] of Object.entries(heard)) {
      expect(loudest, name).toBeGreaterThan(0.002);
      expect(peak, name).toBeLessThan(0.9);
      expect(last, name).toBeLessThan(0.0001);
    }
  });

  test("no two sounds are alike", () => {
    for (const [one, other] of pairsOf(Object.keys(heard)))
      expect(likeness(heard[one].whole, heard[other].whole), `${one} and ${other}`).toBeLessThan(0.85);
  });

  test("windups are told apart in their first tenth of a second, over any bird", () => {
    for (const [one, other] of pairsOf(WINDUPS))
      expect(likeness(heard[one].opening, heard[other].opening), `${one} and ${other}`).toBeLessThan(0.4);
    const garden = Math.max(...GARDEN.map((name) => heard[name].loudest));
    for (const name of WINDUPS) expect(heard[name].first, name).toBeGreaterThan(garden * 3);
  });

  test("everything at once does not clip", async () => {
    const { peak } = await measure(Object.keys(heard), { gain: 2 }, 1);
    expect(peak).toBeGreaterThan(0.7);
    expect(peak).toBeLessThan(1);
  });

  test("a sound comes from where it is placed, at the volume that is set", async () => {
    const { left, right, peak } = await measure(["steel"], { pan: -0.6 }, 1);
    expect(left).toBeGreaterThan(right * 2);
    expect((await measure(["steel"], { pan: -0.6 }, 1, 0.5)).peak).toBeCloseTo(peak / 4, 3);
  });

  test("the garden fades by itself once nobody asks for it", async () => {
    expect((await measure(["wind"], { garden: true }, 1)).last).toBeGreaterThan(0.001);
    expect((await measure(["wind"], { garden: true }, 4)).last).toBeLessThan(0.00001);
  });

  test("suspended audio is passed over, a tap restores it, and every node is let go", {
    tags: ["timing"],
  }, async () => {
    const live = await openStudio();
    await live.evaluate(() => {
      window.seen = studio.spy();
      window.sound = studio.createSound();
      const view = studio.blankView();
      view.state = "fence";
      // The garden's first gust and bird fall on the first frame, before there is any audio.
      window.clang = () => {
        const before = seen.started;
        sound.play(view, [{ kind: "steel", x: 0, clash: false }], 0);
        return seen.started - before;
      };
      addEventListener("pointerup", () => sound.wake());
    });
    const tap = async () => {
      await live.mouse.click(10, 10);
      await live.waitForFunction(() => seen.contexts[0]?.state === "running");
    };
    expect(await live.evaluate(() => clang())).toBe(0);
    await tap();
    const standing = await live.evaluate(() => seen.connected.size);
    expect(await live.evaluate(() => clang())).toBeGreaterThan(0);

    await live.evaluate(() => seen.contexts[0].suspend());
    expect(await live.evaluate(() => clang())).toBe(0);
    await tap();
    const burst = await live.evaluate(() => Array.from({ length: 100 }, clang));
    expect(burst[0]).toBeGreaterThan(0);
    expect(burst.at(-1)).toBe(0);
    await live.waitForFunction((size) => seen.connected.size === size, standing);
    expect(await live.evaluate(() => clang())).toBeGreaterThan(0);

    await live.evaluate(() => sound.setVolume(0));
    expect(await live.evaluate(() => clang())).toBe(0);
    expect(await live.evaluate(() => seen.contexts.length)).toBe(1);
    expect(live.errors).toEqual([]);
  });
});
