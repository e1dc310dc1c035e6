import { clean, foldName, type NameReading, readName } from "../text/index.ts";

export { clean };

const ONE_WORD = /^\p{L}[\p{L}\p{M}\p{N}\p{Pd}\p{Join_Control}_'‘’׳]*$/u;

/** The form in which command words are compared. */
export function fold(text: string): string {
  return clean(text.normalize("NFKC")).toLowerCase();
}

/** The first word of a clean line, and the rest. */
export function splitWord(line: string): [word: string, rest: string] {
  const space = line.indexOf(" ");
  return space < 0 ? [line, ""] : [line.slice(0, space), line.slice(space + 1)];
}

/** Any name that the duel takes, so long as it can be typed as one word of a command. */
export function readFighterName(typed: string): NameReading {
  const reading = readName(typed);
  if ("refusal" in reading || (ONE_WORD.test(reading.name) && !foldName(reading.name).includes(" ")))
    return reading;
  return { refusal: "A name is one word that starts with a letter, so that others can type it." };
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
