import type { Line, Tone } from "./protocol.ts";

/** Nobody's words and no file can hold this, since all of them are cleaned of control characters. */
const MARK = "\x1f";

/** Marks words in a sentence as something to type. `lineOf` turns the marks into a line's `commands`. */
export const typed = (words: string): string => MARK + words + MARK;

export function lineOf(tone: Tone, marked: string): Line {
  const commands: [number, number][] = [];
  let text = "";
  for (const [index, piece] of marked.split(MARK).entries()) {
    if (index % 2 === 1) commands.push([text.length, text.length + piece.length]);
    text += piece;
  }
  return commands.length > 0 ? { tone, text, commands } : { tone, text };
}

/** A line's text in order, with each command given to `show` so that it can be set apart. */
export function piecesOf<Shown>(
  { text, commands = [] }: Pick<Line, "text" | "commands">,
  show: (command: string) => Shown,
): (string | Shown)[] {
  const pieces = commands.flatMap(([start, end], index) => [
    text.slice(commands[index - 1]?.[1] ?? 0, start),
    show(text.slice(start, end)),
  ]);
  return [...pieces, text.slice(commands.at(-1)?.[1] ?? 0)];
}
