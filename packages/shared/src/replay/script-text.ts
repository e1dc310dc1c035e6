/** One letter for each intent code, and the last two for the codes that resume a bout. */
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEF";

/** Each entry is the ticks since the one before, left out when none, and its code's letter: `54e12qf`. */
export function makeScript(script: readonly number[]): string {
  let text = "";
  for (let at = 0; at < script.length; at += 2) {
    const wait = (script[at] ?? 0) - (script[at - 2] ?? 0);
    text += `${wait || ""}${LETTERS[script[at + 1] ?? -1] ?? "?"}`;
  }
  return text;
}

/** Undefined unless all of `text` is entries. */
export function parseScript(text: string): number[] | undefined {
  const script: number[] = [];
  let tick = 0;
  let read = 0;
  for (const [entry, wait, letter = ""] of text.matchAll(/([1-9]\d{0,5})?([a-zA-F])/gy)) {
    tick += Number(wait ?? 0);
    script.push(tick, LETTERS.indexOf(letter));
    read += entry.length;
  }
  return read === text.length ? script : undefined;
}
