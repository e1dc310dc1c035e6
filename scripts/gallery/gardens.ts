import { join } from "node:path";
import { NEIGHBOUR_KEYS } from "@hedgerow/shared/bots";
import type { Browser } from "playwright-core";
import { DESKTOP, PHONE } from "../../testkit/browser.ts";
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
    for (const neighbour of [...NEIGHBOUR_KEYS, null]) {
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
