import { readFileSync } from "node:fs";
import { parseReplay } from "@hedgerow/shared/replay";
import { reviewBout } from "@hedgerow/shared/review";
import { afterAll, describe, expect, test } from "vitest";
import { axeFindings, lacksBrowser, PHONE } from "../../testkit/browser.ts";
import { drawn, viewOf } from "../../testkit/fencing.ts";
import { button, useGame } from "../../testkit/game.ts";
import { sweepSizes } from "../../testkit/layout.ts";
import { removeFolder } from "../../testkit/processes.ts";
import { until } from "../../testkit/server.ts";
import { fixtureDataDir, IDS, REPLAY_FILE } from "../archive/fixtures.ts";
import { fixFrames } from "./school-page.ts";

describe.skipIf(lacksBrowser("the review"))("the review", () => {
  const DATA_DIR = fixtureDataDir();
  afterAll(() => removeFolder(DATA_DIR));
  const game = useGame({ env: { DATA_DIR } });

  test("opens on the reader's own moments, each of which can be seen and tried again by keys", async () => {
    const { recording } = parseReplay(readFileSync(REPLAY_FILE, "utf8")).replay;
    const moments = reviewBout(recording).moments.rival;
    const { tick } = moments.at(-1);
    const page = await game.open(`replay/${IDS.whole}?tick=1&review=rival`, { options: PHONE });
    const hasFocus = (name) =>
      until(`the focus on ${name}`, () => button(page, name).evaluate((it) => it === document.activeElement));

    await page.getByRole("img", { name: /^The chance of winning for Zoë <b>.* 0% at the end/ }).waitFor();
    await page.getByText("These figures come from bots.").waitFor();
    expect(await page.locator(".review-summary").count()).toBe(moments.length);
    await page.locator(".review-summary").last().press("Enter");
    await drawn(page, `(view) => view.tick === ${tick} && view.paused`);
    await page.getByText(/^You .* Good play /).waitFor();
    expect([await axeFindings(page), await sweepSizes(page)]).toEqual([[], []]);

    await fixFrames(page, 0);
    await button(page, "Try it again").press("Enter");
    await drawn(page, (view) => view.mySeat === "rival");
    await page.keyboard.press("Escape");
    await button(page, "Back to the replay").click();
    await hasFocus("Try it again");
    await drawn(page, (view) => !view.mySeat);
    expect((await viewOf(page)).tick).toBe(tick);
    await page.keyboard.press("Escape");
    await hasFocus("Review");
  });
});
