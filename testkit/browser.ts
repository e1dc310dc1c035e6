import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { HINTED_BOUTS } from "../packages/client/src/platform/experience.ts";
import type { Settings } from "../packages/client/src/platform/settings.ts";
import { findProgram, lacks } from "./programs.ts";

export const findChromium = () =>
  process.env.CHROMIUM || ["chromium", "chromium-browser", "google-chrome"].map(findProgram).find(Boolean);

/** For `describe.skipIf(lacksBrowser("the lesson"))`. Chromium is found on PATH, or named by `CHROMIUM`. */
export const lacksBrowser = (suite: string): boolean => !findChromium() && lacks(suite, "chromium");

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Loopback under a name that is not localhost, so that a page is as insecure as one on a home network. */
export const INSECURE_HOST = "lawn.test";

export function launchOptions(args: string[] = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or name it in CHROMIUM.");
  return {
    executablePath,
    args: [...QUIET, `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`, ...args],
  };
}

/** A Chromium of the caller's own. Tests share one, through `useGame` or `testBrowser`. */
export const launchBrowser = (args?: string[]): Promise<Browser> => chromium.launch(launchOptions(args));

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** Cheap to draw with no graphics card, and so the default. */
export const SMALL = { viewport: { width: 800, height: 450 } };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 360 } };

/** `errors` gathers uncaught exceptions and breaches of the content security policy. */
export type TestPage = Page & { errors: string[] };

export function watchErrors(page: Page): TestPage {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) errors.push(message.text());
  });
  return Object.assign(page, { errors });
}

const AS_A_REGULAR = `try {
  localStorage["hedgerow.experience"] ??= '${JSON.stringify({ version: 1, value: { bouts: HINTED_BOUTS } })}';
} catch {}`;

/**
 * A page with storage of its own, as another person would have. Close it with `page.context().close()`.
 * That person is a regular, who gets no warm-up, hints or reach bands, unless `newcomer` is set.
 */
export async function openPage(
  browser: Browser,
  url?: string,
  { newcomer, ...options }: BrowserContextOptions & { newcomer?: boolean } = SMALL,
) {
  const context = await browser.newContext(options);
  if (!newcomer) await context.addInitScript(AS_A_REGULAR);
  context.setDefaultTimeout(60_000);
  const page = watchErrors(await context.newPage());
  if (url) await page.goto(url);
  return page;
}

/** Stores these settings, and no others, before each of the page's loads. */
export function presetSettings(page: Page, value: Partial<Settings>): Promise<unknown> {
  const text = JSON.stringify(JSON.stringify({ version: 1, value }));
  return page.addInitScript(`if (location.host) localStorage.setItem("hedgerow.settings", ${text})`);
}

/**
 * Has the page, and any tab beside it, draw at most `fps` frames a second from its next load. With no graphics card a
 * bout at the full rate takes most of a core, however few its pixels. Callbacks keep their order, and still run
 * inside a real frame.
 */
export function limitFrameRate(page: Page, fps: number): Promise<unknown> {
  return page.context().addInitScript(`{
    const nextFrame = requestAnimationFrame.bind(window);
    const waiting = new Map();
    let lastId = 0, lastFrameMs = -Infinity, scheduled = false;
    const frame = (nowMs) => {
      scheduled = false;
      lastFrameMs = nowMs;
      for (const id of [...waiting.keys()]) {
        const callback = waiting.get(id);
        waiting.delete(id);
        try { callback?.(nowMs); } catch (error) { reportError(error); }
      }
    };
    window.requestAnimationFrame = (callback) => {
      if (!scheduled) setTimeout(() => nextFrame(frame), lastFrameMs + ${1000 / fps} - performance.now());
      scheduled = true;
      waiting.set(++lastId, callback);
      return lastId;
    };
    window.cancelAnimationFrame = (id) => void waiting.delete(id);
  }`);
}

/**
 * Spares the browser the work of showing the garden and of playing sound well, which is a fifth of a bout's cost.
 * The page still makes every drawing and every sound, and the canvas can still be read.
 */
export function spareOutput(page: Page): Promise<unknown> {
  return page.context().addInitScript(`{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".stage canvas { visibility: hidden }");
    document.adoptedStyleSheets.push(sheet);
    window.AudioContext = class extends AudioContext {
      constructor(options) { super({ ...options, sampleRate: 8000, latencyHint: "playback" }); }
    };
  }`);
}

/** Serious and critical findings of axe-core on the page as it stands, one line each. */
export async function axeFindings(page: Page): Promise<string[]> {
  const { default: axe } = await import("axe-core");
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<import("axe-core").AxeResults>("axe.run()");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
