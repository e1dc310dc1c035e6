import { IDENTITY_HEADER } from "@hedgerow/shared/protocol";
import { minutes } from "@hedgerow/shared/time";
import { describe, expect, onTestFinished, test } from "vitest";
import { lacksBrowser } from "../../testkit/browser.ts";
import { drawn, guestBot, scoreTouch, viewOf, winBout } from "../../testkit/fencing.ts";
import { button, heading, useGame } from "../../testkit/game.ts";
import { ONE_TOUCH, SHORT_PAUSES } from "../../testkit/house-rules.ts";
import { until } from "../../testkit/server.ts";
import { eventually, storedIn, storing } from "./pages.ts";

const skipped = lacksBrowser("the duel in a browser");

describe.skipIf(skipped)("on a whole lawn", () => {
  const game = useGame({ rules: SHORT_PAUSES });

  test("two pages meet by link, fence a whole bout by keyboard, agree on the result, and rematch", async () => {
    const host = await game.open();
    await host.getByLabel("Your name").fill("Marjorie");
    await host.getByText("Challenge a friend").click();
    const link = await host.getByLabel("Invitation link").inputValue();
    const guest = await game.open();
    await guest.goto(link);
    await guest.waitForURL(host.url());
    await heading(guest, "Marjorie disputes your boundary").waitFor();
    await guest.getByLabel("Your name").fill("<b>Gerald</b>");
    await guest.keyboard.press("Enter");

    await scoreTouch(guest);
    await drawn(host, (view) => view.rival.touches === 1);
    const won = await winBout(host);
    expect(won).toMatchObject({
      winner: "player",
      line: 8,
      result: { reason: "hedge" },
      rival: { touches: 1 },
    });
    await heading(host, "The garden is yours").waitFor();
    await heading(guest, "Marjorie takes the garden").waitFor();
    expect((await viewOf(guest)).exchanges).toEqual(won.exchanges);
    await host.getByText("Watch the replay").waitFor();
    const identity = await storedIn(host, "identity");
    const record = await fetch(`${game.server.url}/api/record/bouts`, {
      headers: { [IDENTITY_HEADER]: identity },
    });
    const [recorded] = (await record.json()).bouts;
    for (const page of [host, guest]) {
      expect(await page.locator(".final-score bdi").allTextContents()).toEqual(["Marjorie", "<b>Gerald</b>"]);
      expect(await page.locator(".final-touches").allTextContents()).toEqual([`${won.player.touches}`, "1"]);
      expect(await page.locator(".decisive .final-ground").allInnerTexts()).toEqual(
        [/^16\.0\sm/, /^0\.0\sm/].map((figure) => expect.stringMatching(figure)),
      );
      expect(await page.locator(".result .kicker").textContent()).toBe(
        `Judgment given after ${minutes(recorded.ticks / 60)}`,
      );
      expect(await page.locator(".chart-post").count()).toBe(won.player.touches + 1);
    }
    const [download] = await Promise.all([
      guest.waitForEvent("download"),
      guest.getByText("Download it").click(),
    ]);
    expect(await download.failure()).toBeNull();

    await host.keyboard.press("Enter");
    await guest.getByText("Marjorie is ready for another.").waitFor();
    await button(guest, "Rematch").click();
    await drawn(host, (view) => !view.winner && view.line === 0);
    expect(await scoreTouch(guest)).toMatchObject({ player: { touches: 0 }, rival: { touches: 1 } });
    expect(await host.locator(".wins").allTextContents()).toEqual(["1 won", "0 won"]);

    await guest.keyboard.press("Escape");
    await guest.getByText("Leave and forfeit").click();
    await host.getByText("<b>Gerald</b> conceded").waitFor();
    await host.getByText("Bouts: 2–0").waitFor();
    expect(await host.getByLabel("Invitation link").inputValue()).toBe(link);
  }, 300_000);

  test("with 150 ms of added round trip, the own fencer moves on the frame after the key press", {
    tags: ["timing"],
  }, async () => {
    const proxy = await game.proxy({ rttMs: 150 });
    const { page } = await game.seated({ site: proxy.url, fps: "full" });
    await until(
      "the ping",
      async () => Number.parseInt(await page.locator(".ping").textContent(), 10) >= 150,
    );

    async function pressAndLook(key) {
      await drawn(
        page,
        ({ rival, state, paused }) => state === "fence" && !paused && !rival.action && !rival.speed,
      );
      await page.evaluate(() => {
        const { view } = document.querySelector(".stage");
        // The page asked for its next frame before the key came down, so it draws before this looks.
        window.seen = new Promise((resolve) => {
          const look = () => {
            const before = { ...view.rival };
            requestAnimationFrame(() => resolve({ before, after: { ...view.rival } }));
          };
          addEventListener("keydown", look, { once: true, capture: true });
        });
      });
      await page.keyboard.down(key);
      const seen = await page.evaluate(() => window.seen);
      await page.keyboard.up(key);
      return seen;
    }

    for (const [key, sign] of [
      ["KeyA", -1],
      ["KeyD", 1],
      ["ArrowLeft", -1],
      ["ArrowRight", 1],
    ]) {
      const { before, after } = await pressAndLook(key);
      expect(Math.sign(after.x - before.x)).toBe(sign);
      expect(Math.sign(after.speed)).toBe(-sign);
    }
    const { before, after } = await pressAndLook("Space");
    expect([before.action, after.action]).toEqual(["", "parry"]);
  });
});

describe.skipIf(skipped)("on a short lawn", () => {
  // This Pettifer walks in, never parries, and has one stroke that takes two seconds: any sweep beats him.
  const style = { wThrust: 0, wSweep: 0, wParry: 0, hold: -1, think: 5, patience: 5 };
  const game = useGame({
    rules: {
      ...ONE_TOUCH,
      ACTIONS: { lunge: { windup: 2 } },
      neighbours: { pettifer: { skill: 0, style, mind: { reactionTicks: 48 } } },
    },
  });

  test("one page beats one neighbour and loses to another, and the lane remembers only the win", async () => {
    const page = await game.open();
    await page.getByText("Call on a neighbour").click();
    await page.getByText("Mr Pettifer").click();
    expect(await winBout(page)).toMatchObject({
      winner: "player",
      line: 1,
      result: { reason: "hedge" },
      rival: { neighbour: "pettifer" },
    });
    await heading(page, "The garden is yours").waitFor();
    await eventually(() => page.getByRole("log").textContent()).toMatch(/So ruled: .*Pettifer: /);
    expect(await page.locator(".findings li").count()).toBeGreaterThan(0);
    await page.getByRole("link", { name: "On to Loveday" }).waitFor();

    await page.getByRole("link", { name: "Leave", exact: true }).click();
    await page.locator(".packet.ashcombe").click();
    await heading(page, "Ashcombe takes the garden").waitFor();
    await page.getByRole("link", { name: "Leave", exact: true }).click();
    await page.reload();
    await page.locator(".pettifer .stamp").waitFor();
    expect(await page.locator(".stamp").allTextContents()).toEqual(["Beaten"]);
    await page.getByText("1 of 7 beaten. Loveday is next.").waitFor();
  });

  test("a run of losses leads to somebody easier, on the result page and on a small phone's lane", async () => {
    const script = storing({ progress: { wins: { wickham: 1 }, losses: { ashcombe: 3 } } });
    const options = { viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
    const page = await game.open("call/ashcombe", { script, options });
    await page.getByRole("link", { name: "Easier: Wickham" }).waitFor();
    await page.getByRole("link", { name: "Leave", exact: true }).click();
    await page.getByText("Ashcombe can wait. Try Wickham first.").waitFor();
    const { y, height } = await page.locator(".packet.wickham:focus").boundingBox();
    expect([y >= 0, y + height <= 568]).toEqual([true, true]);
  });

  test("a spectator queues, fences the winner, and goes back to watching on losing", async () => {
    const host = await game.host({ name: "Holder", listed: true });
    const guest = await guestBot(game.server.url, host.room.roomId, { name: "Loser" });
    const page = await game.open();
    await page.getByRole("link", { name: /Holder.*Loser/ }).click();
    await button(page, "Fence the winner").click();
    await page.getByText("Next: you.").waitFor();

    host.attack();
    await heading(page, "Holder takes the garden").waitFor();
    host.rest();
    host.room.send("rematch");
    await drawn(page, (view) => view.mySeat === "rival" && !view.winner);
    await page.locator(".plate.rival .you").waitFor();

    host.attack();
    await page.getByText("You will go to the back of the queue.").waitFor();
    host.rest();
    expect(await button(page, "Rematch").count()).toBe(0);
    host.room.send("rematch");
    await drawn(page, (view) => view.mySeat === null && view.rival.name === "Loser");
    await button(page, "Leave the queue").waitFor();
    await guest.room.leave();
  });

  test("somebody who warms up against a neighbour keeps their place in the queue", async () => {
    const first = await game.open("quick");
    await button(first, "Wickham").click();
    await drawn(first, (view) => view.rival.neighbour === "wickham" && view.tick > 0);
    await button(first, "Menu").click();
    await drawn(first, (view) => view.paused);
    await button(first, "Back to the queue").click();
    await button(first, "Wickham").click();
    const second = await game.open("quick");
    await drawn(first, (view) => view.mySeat && !view.rival.neighbour);
    await drawn(second, (view) => view.mySeat);
    expect(first.url()).toMatch(/#\/join\/\w+$/);
    expect(second.url()).toBe(first.url());
  });

  test("a bout that ends as the server goes down still shows its result, with no rematch", async () => {
    // The server would also wait for the bouts that earlier tests walked away from.
    await game.server.restart();
    const { page } = await game.seated();
    const exited = game.server.kill("SIGTERM");
    onTestFinished(() => game.server.restart());
    await heading(page, "Last bout").waitFor();
    await winBout(page);
    expect(await exited).toBe(0);
    await heading(page, "The garden is yours").waitFor();
    await page.getByText("Watch the replay").waitFor();
    expect(await button(page, "Rematch").count()).toBe(0);
  });
});
