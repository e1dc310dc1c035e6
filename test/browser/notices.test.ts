import { CLOSE_CODES, JOIN_REFUSALS, NAME_LIMIT } from "@hedgerow/shared/protocol";
import Libsql from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { sqliteFile } from "../../packages/server/src/storage/sqlite.ts";
import { lacksBrowser, PHONE } from "../../testkit/browser.ts";
import { guestBot } from "../../testkit/fencing.ts";
import { button, heading, useGame } from "../../testkit/game.ts";
import { SHORT_PAUSES } from "../../testkit/house-rules.ts";

/** The lines of text that run off their card, or off the side of the window. */
const spills = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".card :is(h1, h2, .kicker, .may-name, .countdown)")]
      .filter((line) => {
        const card = line.closest(".card").getBoundingClientRect();
        const { left, right } = line.getBoundingClientRect();
        const inside = left >= Math.max(0, card.left) && right <= Math.min(card.right, visualViewport.width);
        return !inside || line.scrollWidth > line.clientWidth + 1;
      })
      .map((line) => line.textContent),
  );

describe.skipIf(lacksBrowser("notices in a browser"))("notices", () => {
  const game = useGame({ rules: SHORT_PAUSES });

  test("a foe who pops out, drops and concedes is named each time, and the widest name fits a phone", async () => {
    const name = "W".repeat(NAME_LIMIT);
    const key = "the-inviters-own-key";
    const { room } = await game.host({ name, key });
    const comeBack = () => guestBot(game.server.url, room.roomId, { key });
    await room.leave(false);
    const page = await game.open(`join/${room.roomId}`, { options: PHONE });
    async function fits(words) {
      await page.locator(".card").getByText(words).waitFor();
      expect(await spills(page)).toEqual([]);
    }

    await fits(`${name} disputes your boundary`);
    await button(page, "Take up your sword").click();
    await fits(`${name} has popped out`);
    const back = await comeBack();
    await page.locator(".score").waitFor();
    await back.room.leave(false);
    await fits(`${name} has lost the connection, and forfeits unless back in time.`);
    await (await comeBack()).room.leave();
    await fits(`${name} conceded`);
  });

  test("a fencer is told, with no need to scroll a phone, that the replay was not kept", async () => {
    const { page, host } = await game.seated({
      options: { ...PHONE, viewport: { width: 360, height: 640 } },
    });
    const database = new Libsql(sqliteFile(game.server.dataDir), { timeout: 10_000 });
    database.exec("ALTER TABLE bouts RENAME TO mislaid");
    onTestFinished(() => {
      database.exec("ALTER TABLE mislaid RENAME TO bouts");
      database.close();
    });
    await host.room.leave();
    const notice = page.getByText("The replay could not be kept.");
    await notice.waitFor();
    const bottom = () => notice.evaluate((line) => line.getBoundingClientRect().bottom);
    await expect.poll(bottom, { timeout: 20_000 }).toBeLessThanOrEqual(640);
    expect(await page.getByText("Watch the replay").count()).toBe(0);
  });

  test("a refusal can be tried again, and a room that is closed says why", async () => {
    const script = () => {
      window.WebSocket = class extends WebSocket {
        send(data) {
          window.lastSocket = this;
          super.send(data);
        }
      };
    };
    const refusals = Object.entries({
      full: "No room at the hedge",
      busy: "The court is full",
      lapsed: "The gate swung shut",
      invalid: "Not in order",
    });
    const page = await game.open("", { script });
    let asked = 0;
    const refuse = (route) => {
      const code = JOIN_REFUSALS[refusals[asked++][0]];
      return route.fulfill({ status: code, json: { code, error: "Refused." } });
    };
    await page.route("**/matchmake/**", refuse, { times: refusals.length });
    await page.getByText("Challenge a friend").click();
    for (const [, title] of refusals) {
      await heading(page, title).waitFor();
      await button(page, "Try again").click();
    }

    for (const [why, title] of [
      ["idle", "Adjourned"],
      ["fault", "A mistrial"],
    ]) {
      await heading(page, "Serve the summons").waitFor();
      await page.evaluate(
        (code) => lastSocket.dispatchEvent(new CloseEvent("close", { code })),
        CLOSE_CODES[why],
      );
      await heading(page, title).waitFor();
      await page.getByRole("link", { name: "Challenge a friend" }).click();
    }
    await heading(page, "Serve the summons").waitFor();
    await game.server.kill("SIGTERM");
    await heading(page, "The court has risen").waitFor();
    await game.server.restart();
    await page.getByText("Front page").click();
    await heading(page, "Hedgerow Assizes").waitFor();
  });
});
