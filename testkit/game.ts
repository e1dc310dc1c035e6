import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, inject, onTestFinished } from "vitest";
import { launchBrowser, limitFrameRate, openPage, SMALL, spareOutput } from "./browser.ts";
import { drawn, hostBot } from "./fencing.ts";
import { type LinkShape, startProxy } from "./proxy.ts";
import type { TestServer } from "./server.ts";
import { type ServerOptions, serverWith } from "./test-server.ts";

/** With no graphics card, painting is nearly all of a page's cost, and few tests look at a pixel. */
const COARSE = 0.3;
const FEW_FPS = 15;

/** The browser tier's one Chromium, or in another tier a new one. Closing it closes only the caller's pages. */
export function testBrowser(): Promise<Browser> {
  const endpoint = inject("browserEndpoint");
  return endpoint ? chromium.connect(endpoint) : launchBrowser();
}

export interface PageOptions {
  /** The device: `SMALL` unless given. */
  options?: BrowserContextOptions;
  /** Device pixels to a CSS pixel. It overrides the device's. */
  scale?: number;
  /** The most frames to draw in a second. "full" is for a test that counts frames, or is paced by them. */
  fps?: number | "full";
  /** Where to load the page from, such as a proxy's address. */
  site?: string;
  /** The browser has never seen the game. Otherwise its player is a regular. */
  newcomer?: boolean;
  /** Runs in the page before the game does. */
  script?: string | (() => void);
}

/** A production server and the browser, for the suite in which this is called. */
export function useGame(serverOptions?: ServerOptions) {
  const game = {
    server: undefined as unknown as TestServer,
    browser: undefined as unknown as Browser,

    /** A page at `#/route` with storage of its own, for the length of one test. It must raise no error. */
    async open(
      route = "",
      { options = SMALL, scale = COARSE, fps = FEW_FPS, site, script, newcomer }: PageOptions = {},
    ) {
      const page = await openPage(game.browser, undefined, {
        ...options,
        deviceScaleFactor: scale,
        newcomer,
      });
      onTestFinished(async () => {
        await page.context().close();
        expect(page.errors).toEqual([]);
      });
      await spareOutput(page);
      if (fps !== "full") await limitFrameRate(page, fps);
      if (script) await page.addInitScript(script);
      await page.goto(`${site ?? game.server.url}/#/${route}`);
      return page;
    },

    /** A proxy in front of the server, or of another `port`, for the length of one test. */
    async proxy(shape?: LinkShape, port?: number) {
      const proxy = await startProxy(port ?? game.server.port, shape);
      onTestFinished(() => proxy.stop());
      return proxy;
    },

    /** A bot that waits in a room of its own, and stands still unless told otherwise. */
    async host(joinOptions: object = {}) {
      const host = await hostBot(game.server.url, joinOptions);
      onTestFinished(() => void (host.room.connection.isOpen && host.room.leave()));
      return host;
    },

    /** A page in the right-hand seat, free to fence a bot that stands still. */
    async seated(how?: PageOptions) {
      const host = await game.host({ name: "Statue" });
      const page = await game.open(`join/${host.room.roomId}`, how);
      await button(page, "Take up your sword").click();
      await drawn(page, (view) => view.mySeat && view.state === "fence" && !view.paused);
      return { host, page };
    },
  };
  beforeAll(async () => {
    [game.server, game.browser] = await Promise.all([serverWith(serverOptions), testBrowser()]);
  });
  afterAll(async () => {
    await game.browser?.close();
    await game.server?.stop();
  });
  return game;
}

export type Game = ReturnType<typeof useGame>;

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole("heading", { name, exact: true });
