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

const MAX_FOR_A_FILE = 20;
const MAX_IN_ALL = 100;
const MAX_KEY_LENGTH = 80;

/**
 * Collects problems, each once, and only as many as a person will read: so many errors and so many warnings, for a
 * file and in all. What the files hold can then add little to the time, the memory or the output of a check.
 */
export class Problems {
  readonly #listed = { error: new Map<string, Problem>(), warning: new Map<string, Problem>() };

  /** `hint` gives the end of the message. It may be costly, and is called only if the problem is listed. */
  add(problem: Problem, hint?: () => string): void {
    const { severity, file, line, message } = problem;
    const listed = this.#listed[severity];
    const key = problem.key && shorten(problem.key, MAX_KEY_LENGTH);
    const id = `${file}\0${key}\0${message}`;
    const overflowId = `${file}\0`;
    if (listed.size > MAX_IN_ALL || listed.has(overflowId) || listed.has(id)) return;
    const overflow = (more: string) => listed.set(overflowId, { severity, file, message: more });
    if (listed.size === MAX_IN_ALL) {
      overflow(`the list stops at ${MAX_IN_ALL} ${severity}s; mend those, and check again`);
    } else if ([...listed.values()].filter((one) => one.file === file).length === MAX_FOR_A_FILE) {
      overflow(`has more than ${MAX_FOR_A_FILE} ${severity}s; the rest are not listed`);
    } else {
      listed.set(id, { severity, file, line, key, message: message + (hint?.() ?? "") });
    }
  }

  get errors(): Problem[] {
    return [...this.#listed.error.values()];
  }

  /** No more errors will be listed, so there is no point in looking for them. */
  get isFull(): boolean {
    return this.#listed.error.size > MAX_IN_ALL;
  }

  /** By file, errors first. */
  sorted(): Problem[] {
    const all = [...this.errors, ...this.#listed.warning.values()];
    return all.sort((a, b) => Number(a.file > b.file) - Number(a.file < b.file));
  }
}

export const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length)}...` : text;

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
