import { describe, expect, onTestFinished, test } from "vitest";
import { axeFindings, lacksBrowser, PHONE } from "../../testkit/browser.ts";
import { drawn, viewOf, winBout } from "../../testkit/fencing.ts";
import { button, heading, useGame } from "../../testkit/game.ts";
import { ONE_TOUCH } from "../../testkit/house-rules.ts";
import { sweepSizes } from "../../testkit/layout.ts";
import { storing } from "./pages.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
const ACCEPT = "Take up your sword";

describe.skipIf(lacksBrowser("a first bout"))("a first bout", () => {
  const game = useGame({ rules: ONE_TOUCH });

  test("on a small phone, the goal and the measure need no scrolling, and no hint covers a fencer", async () => {
    const { room } = await game.host({ name: "Marjorie" });
    const page = await game.open(`join/${room.roomId}`, { options: SMALL_PHONE, newcomer: true });
    await button(page, ACCEPT).waitFor();
    await page.evaluate("document.fonts.ready");
    for (const part of [/towards their hedge/, /too far or too near/, ACCEPT]) {
      const { y, height } = await page.getByText(part).boundingBox();
      expect(y + height).toBeLessThanOrEqual(568);
    }

    // The host is a program that knows nothing of warm-ups. It parries the air, so that the bout is never idle.
    const busy = setInterval(() => room.send("intent", { move: 0, commit: "parry" }), 1000);
    onTestFinished(() => clearInterval(busy));
    await button(page, ACCEPT).click();
    await page.locator(".hint", { hasText: "Step in ◀" }).waitFor();
    expect(await viewOf(page)).toMatchObject({ mySeat: "rival", warmUp: false });
    expect(await sweepSizes(page)).toEqual([]);
  });

  test("a host is fetched from the lesson to warm up, and a newcomer drills a finding between bouts", async () => {
    const host = await game.open("challenge");
    const link = await host.getByLabel("Invitation link").inputValue();
    await host.getByText("Take the lesson").click();
    await heading(host, "Footwork").waitFor();
    const guest = await game.open(`join/${link.split("/").at(-1)}`, { newcomer: true });
    await button(guest, ACCEPT).click();
    await button(host, "Begin the bout").click();
    expect(host.url()).toBe(link.replace("/j/", "/#/join/"));

    await drawn(host, (view) => !view.warmUp);
    await winBout(host);
    await guest.getByText("Drill it").first().click();
    await button(guest, "Begin").waitFor();
    expect(await guest.getByRole("log").textContent()).toContain("Sweep into a foe who stayed in reach.");
    await button(host, "Rematch").click();
    await guest.getByText(/Rose Cottage. is ready for another bout/).waitFor();
    expect(await axeFindings(guest)).toEqual([]);
    await guest.getByText("Back to your seat").click();
    await button(guest, "Rematch").click();
    await drawn(guest, (view) => !view.result);
    expect(await viewOf(guest)).toMatchObject({ mySeat: "rival", warmUp: false });
  });

  test.each([
    [
      "on the server",
      async () => {
        const { room } = await game.host({ name: "Marjorie" });
        const page = await game.open(`join/${room.roomId}`, { newcomer: true });
        await button(page, ACCEPT).click();
        return page;
      },
    ],
    [
      "in the queue",
      async () => {
        const page = await game.open("quick", { newcomer: true });
        await page.locator(".warm-ups button").first().click();
        return page;
      },
    ],
  ])("the menu of a bout %s stops the hints", async (_, begin) => {
    const page = await begin();
    const hint = page.locator(".hint:not(.gone)");
    await hint.waitFor();
    await button(page, "Menu").click();
    await button(page, "No more hints or reach bands").click();
    await button(page, "Back to the lawn").click();
    await drawn(page, (view) => view.state === "fence" && !view.paused);
    expect(await hint.count()).toBe(0);
  });

  test("somebody who played an earlier release is not new", async () => {
    const { room } = await game.host({ newcomer: false });
    const script = storing({ identity: "a".repeat(32) });
    const page = await game.open(`join/${room.roomId}`, { script, newcomer: true });
    await button(page, ACCEPT).click();
    await drawn(page, (view) => view.mySeat && view.state === "fence");
    expect([(await viewOf(page)).warmUp, await page.locator(".hint").count()]).toEqual([false, 0]);
  });

  test("a reload on the practice lawn goes back to the seat that was being kept", async () => {
    const page = await game.open("challenge");
    const link = await page.getByLabel("Invitation link").inputValue();
    await page.getByText("Practise").click();
    await page.getByText("Seat kept.").waitFor();
    await page.reload();
    expect(await page.getByLabel("Invitation link").inputValue()).toBe(link);
  });
});
