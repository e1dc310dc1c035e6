/** Debian's Firefox and WebKit, each driven as far as a bout needs. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import puppeteer from "puppeteer-core";
import { freePort, launch, until } from "./processes.ts";
import { findProgram } from "./programs.ts";

/** As much of Playwright's page as `fencing.ts` uses, with scripts given as text. */
export interface EnginePage extends Pick<Page, "waitForTimeout"> {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  keyboard: Pick<Page["keyboard"], "down" | "up" | "press">;
}

interface Running {
  page: EnginePage;
  stop(): Promise<unknown>;
}

/** Playwright needs a Firefox newer than Debian's, or its own patched one. Puppeteer drives a stock one. */
async function startFirefox(): Promise<Running> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr"),
    defaultViewport: { width: 640, height: 360 },
  });
  return {
    page: Object.assign(await browser.newPage(), { waitForTimeout: sleep }),
    stop: () => browser.close(),
  };
}

/** WebDriver names a key by what it types. */
const typed = (code: string): string => (code === "Enter" ? "\uE006" : code.replace("Key", "").toLowerCase());

/** Playwright drives only its own patched WebKit, so this is plain WebDriver. It has no headless mode, hence Xvfb. */
async function startWebKit(): Promise<Running> {
  const screen = launch("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x480x24"]);
  const [, display] = await screen.printed(/^(\d+)$/m);
  const port = await freePort();
  // Without compositing it needs no OpenGL, which here would be emulated.
  const env = { ...process.env, DISPLAY: `:${display}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = launch("WebKitWebDriver", [`--port=${port}`], { env });

  async function command(path: string, body?: object, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok)
      throw new Error(`WebKit refused ${path}: ${value.error}: ${value.message}\n${driver.output()}`);
    return value;
  }
  await until("WebKit's driver", () => command("/status"));
  const { sessionId } = await command("/session", {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
  });
  const session = `/session/${sessionId}`;
  const keys = (code: string, ...types: string[]) =>
    command(`${session}/actions`, {
      actions: [{ type: "key", id: "keys", actions: types.map((type) => ({ type, value: typed(code) })) }],
    });
  return {
    page: {
      goto: (url) => command(`${session}/url`, { url }),
      evaluate: (expression) =>
        command(`${session}/execute/sync`, { script: `return (${expression})`, args: [] }),
      waitForTimeout: sleep,
      keyboard: {
        down: (code) => keys(code, "keyDown"),
        up: (code) => keys(code, "keyUp"),
        press: (code) => keys(code, "keyDown", "keyUp"),
      },
    },
    stop: () =>
      command(session, undefined, "DELETE").finally(() =>
        Promise.all([driver.signal("SIGTERM"), screen.signal("SIGTERM")]),
      ),
  };
}

export const ENGINES = [
  { name: "Firefox", programs: ["firefox-esr"], start: startFirefox },
  { name: "WebKit", programs: ["WebKitWebDriver", "Xvfb"], start: startWebKit },
];
