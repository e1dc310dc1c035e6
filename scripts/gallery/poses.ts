import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { LANE } from "@hedgerow/shared/bots";
import { build } from "esbuild";
import type { Browser } from "playwright-core";

const SHEETS = {
  poses: "poses([null, null])",
  ...Object.fromEntries(
    LANE.map((who, at) => [`poses-${who}`, `poses(['${who}', '${LANE[(at + 1) % LANE.length]}'])`]),
  ),
  "film-strip": "strip(['wickham', 'ashcombe'], { title: 'tick', gap: 4.6, at: 360, seed: 4 }, 4, 10, 50)",
  portraits: "portraits()",
};

/** Writes the contact sheets of every pose, with each attack's reach marked, a film strip and the cast's portraits. */
export async function renderPoses(browser: Browser, outDir: string): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, "poses-page.ts")],
    bundle: true,
    write: false,
    globalName: "gallery",
  });
  const page = await browser.newPage();
  try {
    for (const { text } of outputFiles) await page.addScriptTag({ content: text });
    for (const [name, call] of Object.entries(SHEETS)) {
      const url = await page.evaluate<string>(`gallery.sheets.${call}`);
      await writeFile(join(outDir, `${name}.png`), url.slice(url.indexOf(",") + 1), "base64");
    }
  } finally {
    await page.close();
  }
}
