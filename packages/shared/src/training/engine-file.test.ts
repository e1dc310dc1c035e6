import { describe, expect, it } from "vitest";
import { STOCK_ENGINE, STOCK_TUNING } from "../bots/index.ts";
import { makeEngineFile, parseEngineFile } from "./engine-file.ts";

describe("an engine's file", () => {
  const text = makeEngineFile(STOCK_ENGINE, { seed: 1, rounds: 1 });
  const changed = (changes) => JSON.stringify({ ...JSON.parse(text), ...changes });

  it("reads back as it was written, however an editor has laid it out", () => {
    const laidOut = JSON.stringify(JSON.parse(text), null, "\t").replaceAll("\n", "\r\n");
    for (const given of [text, laidOut])
      expect(parseEngineFile(given)).toEqual({ ok: true, engine: STOCK_ENGINE });
  });

  it.for([
    ["", /it is empty/],
    [text.slice(0, 5000), /not JSON at line 1/],
    ["[]", /not made by hedgerow train/],
    [JSON.stringify(STOCK_TUNING), /not made by hedgerow train/],
    [changed({ version: 2 }), /not of version 1/],
    [changed({ reactionTicks: 1 }), /not from 14 to 36/],
    [changed({ weights: [1, 2] }), /does not have \d+ weights/],
    [changed({ weights: ["1"] }), /not a whole number/],
  ])("is refused with its cause: %#", ([given, cause]) => {
    expect(parseEngineFile(given).problem).toMatch(cause);
  });
});
