import { join } from "node:path";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lacksBrowser } from "../../testkit/browser.ts";
import { ENGINES } from "../../testkit/browser-engines.ts";
import { drawn, scoreTouch, viewOf, winBout } from "../../testkit/fencing.ts";
import { button, useGame } from "../../testkit/game.ts";
import { SHORT_PAUSES } from "../../testkit/house-rules.ts";
import { until } from "../../testkit/processes.ts";
import { lacks } from "../../testkit/programs.ts";
import { countColours } from "../browser/stage-page.ts";
import { goldenBout, neighbourBout } from "../netcode/golden.ts";

const SEEDS = [1, 2, 3, 4, 5, 6];

for (const { name, programs, start } of ENGINES) {
  describe.skipIf(lacksBrowser(name) || lacks(name, ...programs))(name, () => {
    const game = useGame({ rules: { ...SHORT_PAUSES, LINE_LIMIT: 2 } });
    let engine;

    beforeAll(async () => {
      engine = await start();
    });
    afterAll(() => engine?.stop());

    test("gives the golden bouts, and bouts between neighbours, the same checksums as Node", async () => {
      const entryPoints = [join(import.meta.dirname, "../netcode/golden.ts")];
      const { outputFiles } = await build({ entryPoints, bundle: true, write: false, globalName: "golden" });
      const played = await engine.page.evaluate(`(() => {
        ${outputFiles[0].text}
        return [[${SEEDS}].map(golden.goldenBout), [${SEEDS}].map(golden.neighbourBout)];
      })()`);
      expect(played).toEqual([SEEDS.map(goldenBout), SEEDS.map(neighbourBout)]);
    });

    test("paints the garden, and fences a bout against Chromium to the same result", async () => {
      const host = await game.open("challenge");
      const guest = engine.page;
      await guest.goto(await host.getByLabel("Invitation link").inputValue());
      await guest.evaluate(
        `void addEventListener("error", ({ message }) => (window.errors ??= []).push(message))`,
      );
      await until("the invitation", () =>
        guest.evaluate(`document.body.innerText.includes("Take up your sword")`),
      );
      await guest.keyboard.press("Enter");
      // The guest is new, so the two warm up first.
      await drawn(guest, (view) => view.warmUp);
      await button(host, "Begin the bout").click();
      await drawn(host, (view) => !view.warmUp);

      await scoreTouch(host);
      await drawn(guest, (view) => view.player.touches === 1);
      expect(await guest.evaluate(`(${countColours})()`)).toBeGreaterThan(150);
      const won = await winBout(guest);
      expect(won).toMatchObject({ winner: "rival", line: -2, player: { touches: 1 } });
      await drawn(host, (view) => view.result);
      const { result, exchanges, line } = await viewOf(host);
      expect(won).toMatchObject({ result, exchanges, line });
      await until("the result", () =>
        guest.evaluate(`document.body.innerText.includes("The garden is yours")`),
      );
      expect(await guest.evaluate("window.errors ?? []")).toEqual([]);
    });
  });
}
