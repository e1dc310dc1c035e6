import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { DESKTOP, openPage, PHONE, PHONE_SIDEWAYS, SMALL } from "../../testkit/browser.ts";
import { startServer } from "../../testkit/server.ts";
import { LEGS } from "./screens-tour.ts";

const SHAPES = { desktop: DESKTOP, phone: PHONE, sideways: PHONE_SIDEWAYS };

/** Gives the page a shape, and the sign of a finger or a keyboard that makes it show that device's controls. */
async function reshape(page: Page, shape: typeof DESKTOP): Promise<void> {
  await page.setViewportSize(shape.viewport);
  if ("hasTouch" in shape) await page.dispatchEvent("body", "pointerdown", { pointerType: "touch" });
  else await page.dispatchEvent("body", "keydown", { code: "F13" });
  await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");
}

/** Every screen, on a desktop and on a phone held either way. */
export async function renderScreens(
  browser: Browser,
  outDir: string,
  legs = Object.values(LEGS),
): Promise<void> {
  const server = await startServer();
  const page = await openPage(browser, undefined, SMALL);
  async function stop(name: string): Promise<void> {
    for (const [label, shape] of Object.entries(SHAPES)) {
      await reshape(page, shape);
      if (name === "notices") await page.locator(".notices").evaluate((board) => board.scrollIntoView());
      await page.screenshot({ path: join(outDir, `${name}-${label}.png`), animations: "disabled" });
    }
    await reshape(page, SMALL);
  }
  try {
    for (const leg of legs) await leg({ page, url: server.url, stop });
    if (page.errors.length > 0) throw new Error(`The page reported errors:\n${page.errors.join("\n")}`);
  } finally {
    await page.context().close();
    await server.stop();
  }
}
