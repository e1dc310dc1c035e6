import { parse, TomlError } from "smol-toml";
import type { z } from "zod";
import { listOr } from "../../text/index.ts";
import { type Slip, slipIn } from "../../text/slips.ts";
import { nearest, type Problems, type SourceFile, shorten } from "./problem.ts";

export type Table = Record<string, unknown>;
export type Complain = (key: string, message: string, hint?: () => string) => void;
export type Fields<Shape extends Record<string, z.ZodType>> = { [Key in keyof Shape]?: z.output<Shape[Key]> };

export const isTable = (value: unknown): value is Table =>
  Object.prototype.toString.call(value) === "[object Object]";

const SLIPS: readonly Slip[] = [
  [/^\s*;|\/\/|\/\*/, "a comment begins with #"],
  [/^\s*\{/, "this looks like JSON; write one key = value to a line"],
  [/^\s*([\w-]+|"")\s*:/, "a colon after the key; write key = value"],
  [/^\s*[\w-]+( +[\w-]+)+\s*=/, "a space in a key; join its words with _"],
  [/^\s*\[[\w.]+ +\w/, "a space in a heading; write it like [variants.left]"],
  [/=\s*$/, "the value is missing"],
  [/^[^"]*(""[^"]*)*"[^"]*$/, "a closing quote is missing"],
  [/^[^[{]*=\s*(""|'')\s*,\s*["']/, 'a list needs brackets, as in ["one", "two"]'],
  [/^[^[{]*=.*,\s*$/, "a comma at the end of the line; delete it"],
  [/[=[,]\s*(""|'')\s+["']/, "a comma is missing between two names"],
  [/=\s*""\w/, 'a quote inside text; write it as \\"'],
  [/=\s*(\[\s*)?(?!true|false)(\p{L}|\{attacker)/u, 'text needs quotes round it, as in "attack"'],
];

/** The parser's words for what its line does not show. */
const REWORDED: readonly Slip[] = [
  [/redefine/, "this key or heading is given twice"],
  [/escape/, "a backslash in text; write it as \\\\"],
  [/unfinished array/, "a closing ] is missing"],
  [/comma or end/, "a comma or a closing bracket is missing before this"],
];

export function parseToml({ path, text }: SourceFile, problems: Problems): Table | undefined {
  const lines = text.split(/\r\n?|\n/);
  try {
    return parse(lines.join("\n"), { maxDepth: 8 });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const { line, column } = error;
    const [words = ""] = error.message.replace("Invalid TOML document: ", "").split("\n");
    const slip = slipIn(lines[line - 1] ?? "", SLIPS, /#.*/);
    const cause = slip ?? REWORDED.find(([pattern]) => pattern.test(words))?.[1] ?? words;
    const message = `bad TOML at line ${line}, column ${column}: ${cause}`;
    problems.add({ severity: "error", file: path, line, message });
    return undefined;
  }
}

export const complainAbout =
  (file: string, problems: Problems): Complain =>
  (key, message, hint) =>
    problems.add({ severity: "error", file, key, message }, hint);

/** Never looks inside a table: dotted keys nest them to any depth, which no recursion survives. */
function shown(value: unknown): string {
  if (isTable(value)) return "a table";
  if (typeof value === "number") return String(value);
  const text = JSON.stringify(value, (_, part: unknown) => (isTable(part) ? {} : part));
  return shorten(text, 40);
}

/**
 * Checks a table key by key and keeps the good values, so that one bad key hides no other problem.
 * `given` also holds the keys that were wrong or misspelt: they are not to be called missing as well.
 * `nested` names keys that the caller reads itself.
 */
export function readFields<Shape extends Record<string, z.ZodType>>(
  table: Table,
  shape: Shape,
  complain: Complain,
  nested: readonly string[] = [],
): { fields: Fields<Shape>; given: Set<string> } {
  const fields: Table = {};
  const given = new Set<string>();
  const known = [...Object.keys(shape), ...nested];
  for (const [key, value] of Object.entries(table)) {
    if (!known.includes(key)) {
      const meant = nearest(key, known);
      if (meant) given.add(meant);
      complain(key, "unknown key; ", () => (meant ? `did you mean ${meant}?` : `use ${listOr(known)}`));
      continue;
    }
    given.add(key);
    const result = shape[key]?.safeParse(value, { reportInput: true });
    if (result?.success) fields[key] = result.data;
    for (const issue of result?.error?.issues ?? []) {
      complain(key, `${issue.message}, but is ${shown(issue.input ?? value)}`);
    }
  }
  return { fields: fields as Fields<Shape>, given };
}
