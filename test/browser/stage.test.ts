import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { lacksBrowser, openPage } from "../../testkit/browser.ts";
import { testBrowser } from "../../testkit/game.ts";
import { startServer } from "../../testkit/server.ts";

const POLL = { timeout: 60_000 };

/** The canvas's size, and the number of colours in one row through the houses: a bare sky has only a few. */
function readStage() {
  const canvas = document.querySelector(".stage canvas");
  const row = canvas.getContext("2d").getImageData(0, Math.floor(canvas.height * 0.33), canvas.width, 1);
  return {
    size: [canvas.width, canvas.height],
    isPainted: new Set(new Uint32Array(row.data.buffer)).size > 150,
  };
}

describe.skipIf(lacksBrowser("the stage"))("the stage in the production build", () => {
  let server;
  let browser;
  let page;

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer(), testBrowser()]);
    page = await openPage(browser, undefined, {
      viewport: { width: 400, height: 240 },
      deviceScaleFactor: 1.5,
    });
    await page.addInitScript(() => {
      const create = document.createElement.bind(document);
      window.canvases = [];
      document.createElement = (...args) => {
        const element = create(...args);
        if (args[0] === "canvas") window.canvases.push(element);
        return element;
      };
    });
    await page.goto(server.url);
    await page.waitForSelector(".stage.lit", { state: "attached" });
  });

  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  const expectGardenOf = (size) =>
    expect.poll(() => page.evaluate(readStage), POLL).toEqual({ size, isPainted: true });

  it("paints the garden in device pixels, and follows a change of size", async () => {
    await expectGardenOf([600, 360]);
    await page.setViewportSize({ width: 520, height: 300 });
    await expectGardenOf([780, 450]);
    expect(page.errors).toEqual([]);
  });

  it("paints it again after the browser has taken back the canvases' pixels", async () => {
    const wiped = await page.evaluateHandle(() => {
      for (const canvas of window.canvases) canvas.getContext("2d")?.reset();
      document.querySelector(".stage canvas").dispatchEvent(new Event("contextrestored"));
      return window.canvases.length;
    });
    await page.waitForFunction((before) => window.canvases.length > before + 50, wiped);
    await expect.poll(async () => (await page.evaluate(readStage)).isPainted, POLL).toBe(true);
    expect(page.errors).toEqual([]);
  });
});
