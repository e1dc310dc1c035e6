import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchBrowser, openPage, SMALL } from "../../testkit/browser.ts";
import { drawn, hostBot } from "../../testkit/fencing.ts";
import { removeFolder, tempFolder } from "../../testkit/processes.ts";
import { startServer } from "../../testkit/server.ts";

/** With no graphics card, painting is nearly all of a page's cost, and these tests look at no pixel. */
const COARSE = 0.3;

/** A production server and a browser for one suite. `houseRules` go over the stock tuning. */
export function useGame(houseRules?, browserArgs = []) {
  let content;
  const game = {
    server: undefined,
    browser: undefined,

    /** A person of their own, for the length of one test, whose page must raise no error. */
    async open(hash = "", { options = SMALL, site = game.server.url, script = undefined } = {}) {
      const page = await openPage(game.browser, undefined, { ...options, deviceScaleFactor: COARSE });
      onTestFinished(async () => {
        await page.context().close();
        expect(page.errors).toEqual([]);
      });
      if (script) await page.addInitScript(script);
      await page.goto(`${site}/#/${hash}`);
      return page;
    },

    /** A bot that waits in a room of its own, and stands still unless told otherwise. */
    async host(options = {}) {
      const host = await hostBot(game.server.url, options);
      onTestFinished(() => void (host.room.connection.isOpen && host.room.leave()));
      return host;
    },

    /** A page in the right-hand seat, free to fence a bot that stands still. */
    async seated(how = {}) {
      const host = await game.host({ name: "Statue" });
      const page = await game.open(`join/${host.room.roomId}`, how);
      await button(page, "Take up your sword").click();
      await drawn(page, (view) => view.mySeat && view.state === "fence" && !view.paused);
      return { host, page };
    },
  };
  beforeAll(async () => {
    content = houseRules && tempFolder("rules");
    if (content) writeFileSync(join(content, "tuning.json"), JSON.stringify({ version: 1, ...houseRules }));
    game.server = await startServer(content && { CONTENT_DIR: content });
    game.browser = await launchBrowser(browserArgs);
  });
  afterAll(async () => {
    await game.browser?.close();
    await game.server?.stop();
    if (content) removeFolder(content);
  });
  return game;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const heading = (page, name) => page.getByRole("heading", { name, exact: true });
