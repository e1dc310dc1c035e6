import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { STOCK_TUNING } from "../bots/tuning.ts";
import { parseTuning } from "./index.ts";

it.each([1, 2, 3])("a tuning file of version %i keeps every value that it gives", (version) => {
  const file = new URL(`../../../../test/fixtures/content/tuning-${version}.json`, import.meta.url);
  const text = readFileSync(file, "utf8");
  expect(parseTuning(text)).toMatchObject({ ok: true, tuning: { ...JSON.parse(text), version } });
  expect(Object.keys(parseTuning(text).tuning.neighbours)).toEqual(Object.keys(STOCK_TUNING.neighbours));
});
