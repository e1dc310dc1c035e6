import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

/** The members of Math whose results the language fixes to the last bit. */
const EXACT = "abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|PI";
const IMPURE = new RegExp(
  String.raw`\bMath\b(?!\.(?:${EXACT})\b)[.\w]*|\*\*|\b(?:Date|performance|process|crypto|Intl|setTimeout|setInterval)\b`,
  "g",
);

const faultsIn = (source) => source.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "").match(IMPURE) ?? [];

it.each(["duel", "bots", "match"])(
  "%s/ reads no clock or dice, and uses only arithmetic that engines round alike",
  (name) => {
    const folder = new URL(`../${name}/`, import.meta.url);
    const files = readdirSync(folder, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));
    const faults = files.flatMap((file) =>
      faultsIn(readFileSync(new URL(file, folder), "utf8")).map((fault) => `${file}: ${fault}`),
    );
    expect(files).toContain("index.ts");
    expect(faults).toEqual([]);
  },
);

it.each([
  "Math.random()",
  "Math.pow(a, 2)",
  "Math.hypot(a, b)",
  "a ** 2",
  "const { sin } = Math",
  "Date.now()",
  "performance.now()",
])("the check would catch %s", (source) => {
  expect(faultsIn(`/** Math.exp */ ${source}; Math.min(a, b);`)).toHaveLength(1);
});
