import { YARD_LIMITS } from "./protocol.ts";

/** Controls, direction overrides and broken surrogates. The two joiners stay: emoji and Persian need them. */
const UNPRINTABLE = /(?!\u200c|\u200d)[\p{Cc}\p{Cf}\p{Cs}]/gu;
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;
const NAME = /^\p{L}[\p{L}\p{M}\p{N}_'-]*$/u;

/** Makes anybody's text one line that is safe to put on another person's terminal. */
export function clean(text: string): string {
  return text
    .replace(/[\t-\r]/g, " ")
    .replace(UNPRINTABLE, "")
    .replace(/\s+/g, " ")
    .replace(PILED_MARKS, "$1")
    .trim();
}

/** The form in which words are compared. */
export function fold(text: string): string {
  return clean(text.normalize("NFKC")).toLowerCase();
}

/** The first word of a clean line, and the rest. */
export function splitWord(line: string): [word: string, rest: string] {
  const space = line.indexOf(" ");
  return space < 0 ? [line, ""] : [line.slice(0, space), line.slice(space + 1)];
}

/** Why this cannot be a fighter's name, if it cannot. */
export function nameFault(name: string): string | undefined {
  if (name.length > YARD_LIMITS.nameLength) return `A name has at most ${YARD_LIMITS.nameLength} letters.`;
  if (!NAME.test(name)) return "A name is one word that starts with a letter, so that others can type it.";
  return undefined;
}

/** The exact match if there is one, else everything that starts with the word. */
export function matching<T>(word: string, items: Iterable<T>, keyOf: (item: T) => string): T[] {
  const wanted = fold(word);
  const found: T[] = [];
  if (wanted === "") return found;
  for (const item of items) {
    const key = keyOf(item);
    if (key === wanted) return [item];
    if (key.startsWith(wanted)) found.push(item);
  }
  return found;
}

/** To one decimal place, but never 0 for something that is not: a fighter on "0" would be down. */
export function figure(value: number): string {
  return String(value > 0 ? Math.max(0.1, Math.round(value * 10) / 10) : 0);
}

export const seconds = (ms: number): string => `${Math.round(ms / 10) / 100} s`;
