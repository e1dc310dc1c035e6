import { parse, TomlError } from "smol-toml";
import type { z } from "zod";
import { listOr } from "../../text/index.ts";
import { nearest, type Problem, type SourceFile } from "./problem.ts";

export type Table = Record<string, unknown>;
export type Complain = (key: string, message: string) => void;
export type Fields<Shape extends Record<string, z.ZodType>> = { [Key in keyof Shape]?: z.output<Shape[Key]> };

export const isTable = (value: unknown): value is Table =>
  Object.prototype.toString.call(value) === "[object Object]";

export function parseToml({ path, text }: SourceFile, problems: Problem[]): Table | undefined {
  try {
    return parse(text, { maxDepth: 8 });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [cause = ""] = error.message.replace("Invalid TOML document: ", "").split("\n");
    const message = `bad TOML at line ${error.line}, column ${error.column}: ${cause}`;
    problems.push({ severity: "error", file: path, line: error.line, message });
    return undefined;
  }
}

function shown(value: unknown): string {
  if (isTable(value)) return "a table";
  const text = typeof value === "number" ? String(value) : JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}...` : text;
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
      complain(key, meant ? `unknown key; did you mean ${meant}?` : `unknown key; use ${listOr(known)}`);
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
