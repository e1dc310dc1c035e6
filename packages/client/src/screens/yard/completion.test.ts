import { expect, it } from "vitest";
import { contentOf } from "../../../../../testkit/yard-engine.ts";
import { complete, suggestions } from "./completion.ts";

const { moves } = contentOf();

it.each([
  ["pu", "punch "],
  ["PUNCH r", "PUNCH right "],
  ["punch right t", "punch right Turnip "],
  ["rh o", "rh Orc"],
  ["rh Orc", "rh Orc "],
  ["rh orch", "rh Orchid "],
  ["help sw", "help sweep "],
  ["tell t", "tell Turnip "],
  ["s", "say "],
  // With nothing to complete, Tab is left to move the focus.
  ["", undefined],
  ["rh Orc ", undefined],
  ["dodge left ", undefined],
  ["say t", undefined],
])("Tab turns %j into %j", (line, completed) => {
  expect(complete(line, suggestions(line, moves, ["Orchid", "Orc", "Turnip"]))).toBe(completed);
});
