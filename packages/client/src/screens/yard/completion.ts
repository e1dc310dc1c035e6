import { foldName } from "@hedgerow/shared/text";
import { fold, IGNORE_WORDS, type Move, YARD_WORDS } from "@hedgerow/shared/yard";

const TAKE_A_NAME = ["look", "tell", ...IGNORE_WORDS];

/** The words that may come after these. */
function following(
  before: readonly string[],
  moves: readonly Move[],
  names: readonly string[],
): readonly string[] {
  const [first, second] = before.map(fold);
  const commands = moves.map((move) => move.command);
  if (first === undefined) return [...commands, ...YARD_WORDS, ...IGNORE_WORDS];
  if (before.length === 1 && first === "help") return commands;
  if (before.length === 1 && TAKE_A_NAME.includes(first)) return names;

  const typed = second === undefined ? first : `${first} ${second}`;
  const move = moves.find((one) => one.name === typed || one.aliases.includes(typed));
  if (move) return move.type === "attack" && before.length <= 2 ? names : [];
  return moves.filter((one) => one.command === typed).map((one) => one.variant);
}

/** The words that the last one of a line may be the start of, in order. */
export function suggestions(line: string, moves: readonly Move[], names: readonly string[]): string[] {
  if (line.trim() === "") return [];
  const words = line.trimStart().split(/\s+/);
  const last = foldName(words.pop() ?? "");
  return [...new Set(following(words, moves, names))]
    .filter((word) => foldName(word).startsWith(last))
    .sort();
}

/** The line with its last word finished. */
export const withWord = (line: string, word: string): string => `${line.replace(/\S*$/, "")}${word} `;

/** What Tab makes of a line: as much as all suggestions share, and when that adds nothing, the first of them. */
export function complete(line: string, words: readonly string[]): string | undefined {
  const [first] = words;
  if (first === undefined) return undefined;
  const stem = line.replace(/\S*$/, "");
  let shared = first;
  while (!words.every((word) => foldName(word).startsWith(foldName(shared)))) shared = shared.slice(0, -1);
  return words.length > 1 && (stem + shared).length > line.length ? stem + shared : withWord(line, first);
}
