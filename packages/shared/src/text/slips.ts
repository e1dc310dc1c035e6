/** A pattern that betrays a slip, and the words for it. */
export type Slip = readonly [pattern: RegExp, cause: string];

/** Enough for any line that a person writes, and it keeps every pattern quick. */
const MAX_LINE_LENGTH = 1000;
const QUOTED = /"(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'/g;

/** What word processors, web pages and habit put into any file of settings. */
const COMMON: readonly Slip[] = [
  [/\0/, "this looks like UTF-16; save the file as UTF-8"],
  [/[“”„‘’«»]/, 'curly quotes; type straight ones (") in a plain-text editor'],
  [/(?! )[\p{Z}\p{Cf}]/u, "a no-break space or an invisible character; type the line again"],
  [/[−–—] *\d/, "a dash in place of a minus sign; type -"],
  [/[\uff01-\uff5e]/, "a full-width character; type it again with the keyboard set to Latin"],
  [/^\s*```/, "a Markdown fence; delete the line"],
  [/^(<{7}|={7}|>{7})/, "the mark of a merge conflict; keep one side and delete the marks"],
  [/^\{\\rtf/, "this is rich text; save the file as plain text"],
  [/[:=]\s*-?\d+,\d/, "a comma in a number; write 0.5 or 1500"],
  [/[:=]\s*-?(\.\d|\d+\.(?!\d))/, "a point needs a digit on each side, as in 0.5"],
  [/[:=]\s*-?[\d.]+ ?(%|(ms|s|m)\b)/, "a unit after a number; give the number alone"],
  [/[:=]\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o|[Oo]n|[Oo]ff)\b/, "write true or false, in small letters"],
  [/;\s*$/, "a semicolon at the end of the line"],
];

/**
 * The likely cause of a syntax error on this line. Patterns see the line with the text between quotes taken out,
 * and without its `comment`. The format's `own` slips are tried after the common ones.
 */
export function slipIn(line: string, own: readonly Slip[], comment?: RegExp): string | undefined {
  const bare = line.slice(0, MAX_LINE_LENGTH).replace(QUOTED, (text) => text.charAt(0).repeat(2));
  const code = comment ? bare.replace(comment, "") : bare;
  return [...COMMON, ...own].find(([pattern]) => pattern.test(code))?.[1];
}
