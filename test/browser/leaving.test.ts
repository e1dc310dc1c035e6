import { describe, expect, test } from "vitest";
import { lacksBrowser } from "../../testkit/browser.ts";
import { guestBot } from "../../testkit/fencing.ts";
import { button, heading, useGame } from "../../testkit/game.ts";
import { SHORT_PAUSES } from "../../testkit/house-rules.ts";
import { until } from "../../testkit/server.ts";

const back = (page) => page.evaluate("history.back()");

const dropPicture = (page) =>
  page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["petunias"], "garden.png"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });

const ACCIDENTS = [
  back,
  back,
  dropPicture,
  (page) => page.keyboard.press("Escape"),
  (page) => page.evaluate("location.hash = '#/record'"),
  back,
];

/** Each accident must open the dialog `title`, and leave the address as it was. */
async function survivesAccidents(page, title, stay) {
  const address = page.url();
  for (const accident of ACCIDENTS) {
    await accident(page);
    await heading(page, title).waitFor();
    await button(page, stay).click();
    await page.waitForURL(address);
  }
}

describe.skipIf(lacksBrowser("leaving in a browser"))("leaving is a decision", () => {
  const game = useGame({ rules: SHORT_PAUSES });

  test("in mid-bout every accident opens the menu, and only its button concedes", async () => {
    const { page, host } = await game.seated();
    await survivesAccidents(page, "Menu", "Back to the lawn");
    expect(host.room.state).toMatchObject({ winner: "", rival: { connected: true } });
    await back(page);
    await page.getByText("Leave and forfeit").click();
    await heading(page, "Hedgerow Assizes").waitFor();
    await until("the result", () => host.room.state.reason === "conceded");
  });

  test.for([
    ["challenge", "Waiting for your friend", "Withdraw the summons?"],
    ["quick", "Waiting for a stranger to object", "Leave the queue?"],
  ])("a page opened at %s asks first, and can then be left", async ([route, waiting, question]) => {
    const page = await game.open(route);
    await page.getByText(waiting).waitFor();
    await survivesAccidents(page, question, "Stay");
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Leave", exact: true }).click();
    await heading(page, "Hedgerow Assizes").waitFor();
  });

  test("a place in a room's queue is guarded, and a mere watcher goes freely", async () => {
    const host = await game.host({ name: "Holder", listed: true });
    const guest = await guestBot(game.server.url, host.room.roomId);
    const page = await game.open();
    await page.getByRole("link", { name: /Holder/ }).click();
    await button(page, "Fence the winner").click();
    await page.getByText("Next: you.").waitFor();
    await survivesAccidents(page, "Menu", "Back to the lawn");
    expect(host.room.state.queue.length).toBe(1);
    await button(page, "Leave the queue").click({ delay: 500 });
    await page.getByText("Next: you.").waitFor({ state: "detached" });
    await back(page);
    await heading(page, "Hedgerow Assizes").waitFor();
    await guest.room.leave();
  });
});
