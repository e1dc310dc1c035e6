import { join } from "node:path";
import { LANE } from "@hedgerow/shared/bots";
import type { Browser } from "playwright-core";
import { QUALITIES } from "../../packages/client/src/platform/settings.ts";
import { DESKTOP, openPage, PHONE } from "../../testkit/browser.ts";
import { pagesOf } from "./blank-page.ts";
import type { Moment } from "./garden-page.ts";

const MOMENTS = {
  salute: { event: "salute", nth: 0, ticks: 30 },
  touch: { event: "touch", nth: 7, ticks: 5 },
  "last-post": { event: "over", nth: 1, ticks: 125 },
};

/** Effects that look alike in every garden, and so are shown in one. */
const EFFECTS = {
  parry: { event: "parry", nth: 1, ticks: 3 },
  mallet: { event: "post", nth: 4, ticks: 19 },
  "last-touch": { event: "over", nth: 1, ticks: 30 },
  "reach-bands": { event: "allez", nth: 2, ticks: 30, reachBands: true },
  "reduced-motion": { event: "touch", nth: 7, ticks: 5, reducedMotion: true },
};

/** Each garden with no HUD over it, on a desktop and an upright phone. */
export async function renderGardens(browser: Browser, outDir: string): Promise<void> {
  const open = await pagesOf(browser, "garden-page.ts");
  for (const [label, shape] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    const page = await open(shape);
    for (const neighbour of [...LANE, null]) {
      for (const [name, when] of Object.entries(neighbour ? MOMENTS : { ...MOMENTS, ...EFFECTS })) {
        const moment: Moment = { neighbour, seed: 3, ...when };
        await page.evaluate((wanted) => window.showMoment(wanted), moment);
        await page.screenshot({ path: join(outDir, `${neighbour ?? "friends"}-${name}-${label}.png`) });
      }
    }
    await page.context().close();
    if (page.errors.length > 0) throw new Error(page.errors.join("\n"));
  }
}

/** One moment in each garden at the four steps of quality, side by side and pixel for pixel, highest first. */
export async function renderQuality(browser: Browser, outDir: string): Promise<void> {
  const open = await pagesOf(browser, "garden-page.ts");
  const phone = { ...PHONE, deviceScaleFactor: 3 };
  for (const [label, shape, columns, neighbours] of [
    ["desktop", DESKTOP, 2, [...LANE, null]],
    ["phone", phone, 4, [null]],
  ] as const) {
    const page = await open(shape);
    const { width, height } = shape.viewport;
    const viewport = { width: width * columns, height: (height * QUALITIES.length) / columns };
    const sheet = await openPage(browser, undefined, { ...shape, viewport, isMobile: false });
    for (const neighbour of neighbours) {
      let cells = "";
      for (const quality of QUALITIES.toReversed()) {
        const moment: Moment = { neighbour, seed: 3, quality, ...MOMENTS.touch };
        await page.evaluate((wanted) => window.showMoment(wanted), moment);
        const picture = `url(data:image/png;base64,${(await page.screenshot()).toString("base64")}) 0 / 100%`;
        cells += `<div style="float:left;width:${width}px;height:${height}px;background:${picture}"><mark>${quality}</mark></div>`;
      }
      await sheet.setContent(`<body style="margin:0;font:20px sans-serif">${cells}`);
      await sheet.screenshot({ path: join(outDir, `${neighbour ?? "friends"}-${label}.png`) });
    }
    await Promise.all([page.context().close(), sheet.context().close()]);
    if (page.errors.length > 0) throw new Error(page.errors.join("\n"));
  }
}
