import { readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { describe, expect, it } from "vitest";
import { lacksBrowser } from "../../testkit/browser.ts";
import { useGame } from "../../testkit/game.ts";
import { distDir } from "../../testkit/server.ts";
import { countColours } from "./stage-page.ts";

const POLL = { timeout: 60_000 };
const TINY = { viewport: { width: 300, height: 180 } };

/** Keeps every canvas, and counts the gardens that the painter is asked for. */
function spy() {
  const create = document.createElement.bind(document);
  window.canvases = [];
  document.createElement = (...args) => {
    const element = create(...args);
    if (args[0] === "canvas") window.canvases.push(element);
    return element;
  };
  const { postMessage } = Worker.prototype;
  window.gardens = 0;
  Worker.prototype.postMessage = function (job) {
    if (job.name === "garden") window.gardens++;
    postMessage.call(this, job);
  };
}

const readStage = async (page) => ({
  ...(await page.evaluate(() => {
    const { width, height, parentElement } = document.querySelector(".stage canvas");
    return { size: [width, height], quality: parentElement.dataset.quality };
  })),
  isPainted: (await page.evaluate(countColours)) > 150,
});

describe.skipIf(lacksBrowser("the stage"))("the stage in the production build", () => {
  const game = useGame();

  async function openLit(route, how) {
    const page = await game.open(route, { options: TINY, ...how });
    await page.waitForSelector(".stage.lit", { state: "attached" });
    return page;
  }
  const expectGarden = (page, wanted) =>
    expect.poll(() => readStage(page), POLL).toMatchObject({ ...wanted, isPainted: true });

  it("starts low with no graphics card, takes the quality from Settings, and follows a change of size", async () => {
    const page = await openLit("settings", { scale: 2.5 });
    await expectGarden(page, { size: [600, 360], quality: "low" });
    await page.getByLabel("Picture").selectOption("Full");
    await expectGarden(page, { size: [750, 450], quality: "full" });
    await page.setViewportSize({ width: 320, height: 200 });
    await expectGarden(page, { size: [800, 500], quality: "full" });
    await page.getByLabel("Picture").selectOption("Medium");
    await expectGarden(page, { size: [640, 400], quality: "medium" });
  });

  it("paints the garden again after the browser has taken back the pixels, whether or not it says so", async () => {
    const page = await openLit("practice", { scale: 1.5, script: spy });
    const silently = () => {
      for (const canvas of window.canvases) canvas.getContext("2d")?.reset();
    };
    const aloud = () => document.querySelector(".stage canvas").dispatchEvent(new Event("contextrestored"));
    for (const wipe of [silently, aloud]) {
      const before = await page.evaluate("gardens");
      await page.evaluate(wipe);
      await expect.poll(() => page.evaluate("gardens"), POLL).toBe(before + 1);
      await expectGarden(page, {});
    }
  });

  it("stops asking for frames behind a menu that is left alone, until the pointer moves", async () => {
    const page = await openLit("", { options: { ...TINY, reducedMotion: "reduce" }, fps: "full" });
    const framesAskedFor = () =>
      page.evaluate(async () => {
        const request = window.requestAnimationFrame;
        let count = 0;
        window.requestAnimationFrame = (callback) => ++count && request(callback);
        for (let frame = 0; frame < 3; frame++) await new Promise(request);
        window.requestAnimationFrame = request;
        return count;
      });
    await expect.poll(framesAskedFor, POLL).toBe(0);
    let x = 0;
    await expect.poll(() => page.mouse.move(++x, 5).then(framesAskedFor), POLL).toBeGreaterThan(0);
  });

  it("tells an old browser so, in place of the game", async () => {
    const page = await game.open("", { script: "CSS.supports = () => false" });
    await page.getByRole("alert").getByText("This browser is too old").waitFor();
    expect(await page.locator("#app").isVisible()).toBe(false);
  });
});

describe("the built scripts", () => {
  const read = (...path) => readFileSync(join(distDir, "client", ...path), "utf8");

  it("give the notice for old browsers in ES5, ahead of the game", async () => {
    const asBuiltFor = async (target) => (await transform(read("old-browser.js"), { target })).code;
    expect(await asBuiltFor("es5")).toBe(await asBuiltFor("esnext"));
    expect(read("index.html").match(/<script[^>]*>/)[0]).toContain("old-browser.js");
  });
});
