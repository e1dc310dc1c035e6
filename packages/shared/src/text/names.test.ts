import { expect, it } from "vitest";
import { foldName, readName } from "./names.ts";

const SCOTLAND = "\u{1f3f4}\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}";

it.each([
  "O’Brien",
  "Mary Ann",
  "<b>Zoë</b> 🌹",
  "李",
  "علی\u200cرضا",
  "👩\u200d🌾",
  "❤️",
  SCOTLAND,
  "🤺".repeat(24),
  "",
])("takes the name %j as it is", (name) => expect(readName(name)).toEqual({ name }));

it.each([
  ["  Mary \t Ann\n", "Mary Ann"],
  ["Zoe\u0308", "Zoë"],
  ["\u200fשרה\u200f", "שרה"],
  ["\u202bשרה\u202c", "שרה"],
  ["\ufeffA\u00adn\u200bn\u{e0041}\u3164", "Ann"],
  [`${"a".repeat(24)}\u200e `, "a".repeat(24)],
  ["   ", ""],
])("cleans %j to %j", (typed, name) => expect(readName(typed)).toEqual({ name }));

it.each([
  "\u200b",
  "\u3164",
  "\u2800 \u2800",
  "\u115f\u1160",
  "\u200d",
  "\ufe0f",
  "\u0301",
  "\u{e0041}",
  "\u200f",
])("refuses the invisible name %j", (typed) =>
  expect(readName(typed)).toEqual({ refusal: "A name needs a character that can be seen." }),
);

it.each([
  ["x".repeat(25), "A name may have at most 24 characters."],
  ["red\u001b[31m", "A name may not hold control characters."],
  ["flip\u202e", "A name may not hold control characters."],
  ["half\ud83e", "A name may not hold control characters."],
])("refuses %j with its cause", (typed, refusal) => expect(readName(typed)).toEqual({ refusal }));

it.each([
  ["Zoë", "zoe"],
  ["O’Brien", "o'brien"],
  ["Łukasz", "lukasz"],
  ["İpek", "ipek"],
  ["Strauß", "strauss"],
  ["ＡＮＮ\u200d", "ann"],
  ["Anne–Marie", "anne-marie"],
  ["שָׂרָה\u200f", "שרה"],
  ["ΝΊΚΟΣ", "νικοσ"],
  ["किरण", "किरण"],
  ["ガク", "ガク"],
])("compares %s as %s", (name, folded) => expect(foldName(name)).toBe(folded));
