import { readFileSync } from "node:fs";
import { STOCK_TUNING } from "@hedgerow/shared/bots";
import { parseTuning } from "@hedgerow/shared/tuning-file";
import { expect, it } from "vitest";
import { RULES_PAGE, withTables } from "../../scripts/frame-table.ts";

const page = readFileSync(RULES_PAGE, "utf8").replaceAll("\r\n", "\n");

/** The formatter pads tables, which changes nothing that they say. */
const unpadded = (text) => text.replace(/-{3,}/g, "---").replace(/\s+/g, " ");

it("the rules page shows the stock tuning (if not, run `npx tsx scripts/frame-table.ts`)", () => {
  expect(unpadded(page)).toBe(unpadded(withTables(page)));
  expect(unpadded(page)).toContain("| Thrust | 13 | 6 | 25 | 21 | 27 | 1.55 to 2.55 | 0.35 | 2.90 |");
});

it("its tables follow the tuning", () => {
  const { ACTIONS } = STOCK_TUNING;
  const slower = { ...STOCK_TUNING, ACTIONS: { ...ACTIONS, thrust: { ...ACTIONS.thrust, windup: 0.5 } } };
  expect(withTables(page, slower)).toContain("| Thrust | 30 |");
});

it("its example of house rules is accepted", () => {
  expect(parseTuning(/```json\n([^`]+)```/.exec(page)[1]).ok).toBe(true);
});
