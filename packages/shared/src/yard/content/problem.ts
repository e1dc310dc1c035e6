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

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, column) => column);
  for (let row = 0; row < a.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < b.length; column++) {
      const swap = (above[column] ?? 0) + Number(a[row] !== b[column]);
      current.push(Math.min(swap, (above[column + 1] ?? 0) + 1, (current[column] ?? 0) + 1));
    }
    above = current;
  }
  return above[b.length] ?? 0;
}

/** The known word that this one is most likely a slip for. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bound = Math.min(4, Math.ceil(word.length / 2));
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) >= bound) continue;
    const distance = editDistance(word.toLowerCase(), candidate);
    if (distance < bound) [best, bound] = [candidate, distance];
  }
  return best;
}
