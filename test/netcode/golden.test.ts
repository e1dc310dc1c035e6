import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { lacksBrowser, launchBrowser } from "../../testkit/browser.ts";
import { goldenBout, neighbourBout } from "./golden.ts";

const SEEDS = [1, 2, 3, 4, 5, 6];

// Stored replays depend on these. If they change, the simulation has changed, and old bouts no longer play back.
const GOLDEN = [
  { ticks: 7359, winner: "player", folded: 2140528079 },
  { ticks: 5603, winner: "rival", folded: 870527743 },
  { ticks: 9020, winner: "rival", folded: 3146659298 },
  { ticks: 7588, winner: "player", folded: 30339923 },
  { ticks: 3655, winner: "rival", folded: 1540396078 },
  { ticks: 5317, winner: "player", folded: 613774307 },
];

test("golden bouts give their checksums in Node", () => {
  expect(SEEDS.map(goldenBout)).toEqual(GOLDEN);
});

describe.skipIf(lacksBrowser("golden bouts in Chromium"))("in Chromium", () => {
  test("golden bouts, and bouts between neighbours, give the same checksums as in Node", async () => {
    const entryPoints = [join(import.meta.dirname, "golden.ts")];
    const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: "golden" });
    const browser = await launchBrowser();
    try {
      const page = await browser.newPage();
      await page.addScriptTag({ content: outputFiles[0].text });
      const played = (name) =>
        page.evaluate(([name, seeds]) => seeds.map(window.golden[name]), [name, SEEDS]);
      expect(await played("goldenBout")).toEqual(GOLDEN);
      expect(await played("neighbourBout")).toEqual(SEEDS.map(neighbourBout));
    } finally {
      await browser.close();
    }
  });
});
