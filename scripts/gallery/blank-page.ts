import { join } from "node:path";
import { build } from "esbuild";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { openPage } from "../../testkit/browser.ts";

/** Never fetched: the page is answered from memory. An address of its own gives it local storage. */
const ADDRESS = "http://localhost/";

const PAINTER = "../../packages/client/src/bout/render/painter/worker.ts";

async function bundle(entry: string) {
  const { outputFiles } = await build({
    entryPoints: [join(import.meta.dirname, entry)],
    bundle: true,
    write: false,
    outdir: "unwritten",
    define: { "import.meta.url": JSON.stringify(ADDRESS) },
    loader: { ".woff2": "dataurl", ".woff": "empty", ".svg": "dataurl" },
  });
  return outputFiles;
}

/** Bundles a file of this folder, with its styles and fonts, and gives a way to open pages that run it. */
export async function pagesOf(browser: Browser, entry: string) {
  const [outputFiles, [painter]] = await Promise.all([bundle(entry), bundle(PAINTER)]);
  return async (options: BrowserContextOptions) => {
    const page = await openPage(browser, undefined, options);
    const body = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin:0;height:100vh">`;
    await page.route("**", (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body }));
    await page.route("**/worker.ts", (route) =>
      route.fulfill({ contentType: "text/javascript", body: painter?.text }),
    );
    await page.goto(ADDRESS);
    for (const { path, text } of outputFiles)
      await (path.endsWith(".css")
        ? page.addStyleTag({ content: text })
        : page.addScriptTag({ content: text }));
    return page;
  };
}
