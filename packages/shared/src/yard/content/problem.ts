import { distance } from "fastest-levenshtein";
import { clean } from "../text.ts";

export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

export interface Problem {
  readonly severity: "error" | "warning";
  readonly file: string;
  readonly line?: number;
  /** The dotted path of the key at fault. */
  readonly key?: string;
  readonly message: string;
}

/** One line, safe for a terminal whatever the file held. */
export function formatProblem({ severity, file, line, key, message }: Problem): string {
  const detail = clean(key === undefined ? message : `${key}: ${message}`);
  return `${clean(file)}${line === undefined ? "" : `:${line}`}: ${severity}: ${detail}`;
}

/** The known word that this one is most likely a typo for. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bound = Math.min(4, Math.ceil(word.length / 2));
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) >= bound) continue;
    const edits = distance(word.toLowerCase(), candidate);
    if (edits < bound) [best, bound] = [candidate, edits];
  }
  return best;
}
