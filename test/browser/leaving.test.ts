import { describe, expect, test } from "vitest";
import { lacksBrowser } from "../../testkit/browser.ts";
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
});
