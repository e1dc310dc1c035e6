import { describe, expect, test } from "vitest";
import { LEGS } from "../../scripts/gallery/screens-tour.ts";
import { axeFindings, lacksBrowser, PHONE, PHONE_SIDEWAYS, SMALL } from "../../testkit/browser.ts";
import { viewOf } from "../../testkit/fencing.ts";
import { heading, useGame } from "../../testkit/game.ts";
import { SHORT_PAUSES } from "../../testkit/house-rules.ts";

/** Controls that stick out of the side of the window, where nothing scrolls to them. */
const strays = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("a, button, input, select")]
      .filter((control) => {
        const { left, right, width } = control.getBoundingClientRect();
        return width > 1 && (left < -1 || right > innerWidth + 1);
      })
      .map((control) => control.outerHTML),
  );

describe.skipIf(lacksBrowser("every screen, for everyone"))("for everyone", () => {
  const game = useGame({ rules: { ...SHORT_PAUSES, LINE_LIMIT: 2.5 } });

  test.for(Object.keys(LEGS))("%s: no serious axe finding, a way back, and a fit on a phone", async (leg) => {
    // With no animation, nothing is measured half-way through fading in.
    const page = await game.open("", { options: { ...SMALL, reducedMotion: "reduce" } });
    async function stop(name) {
      expect.soft(await axeFindings(page), name).toEqual([]);
      if (!page.url().endsWith("#/"))
        expect.soft(await page.locator("[data-back]").count(), name).toBeGreaterThan(0);
      for (const { viewport } of [PHONE, PHONE_SIDEWAYS, SMALL]) {
        await page.setViewportSize(viewport);
        expect.soft(await strays(page), `${name} at ${viewport.width}`).toEqual([]);
      }
    }
    await LEGS[leg]({ page, url: game.server.url, stop });
  });

  test("reduced motion stills the page and the bout behind it, unless the settings ask otherwise", async () => {
    const page = await game.open("", { options: { ...SMALL, reducedMotion: "reduce" } });
    await page.locator(".stage.lit").waitFor();
    const paused = () => page.evaluate(() => document.querySelector(".stage").view.paused);
    expect([await paused(), await page.evaluate("document.getAnimations().length")]).toEqual([true, 0]);
    await page.getByText("Settings").click();
    await page.getByLabel("Motion").selectOption("full");
    await expect.poll(paused, { timeout: 30_000 }).toBe(false);
  });

  test("a bout can be had where the browser forbids storage", async () => {
    const script = () => {
      for (const store of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, store, {
          get() {
            throw new DOMException("Forbidden", "SecurityError");
          },
        });
      }
    };
    const page = await game.open("", { script });
    await page.getByLabel("Your name").fill("Marjorie");
    await page.getByText("Call on a neighbour").click();
    await page.getByText("Mr Pettifer").click();
    await heading(page, "Marjorie v. Pettifer").waitFor({ state: "attached" });
    await page.locator(".you").waitFor();
    expect((await viewOf(page)).mySeat).toBe("player");
  });
});
