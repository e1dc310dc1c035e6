import { clean, type Line, piecesOf, type Tone } from "@hedgerow/shared/yard";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export interface Layout {
  /** The window's width, if the client has given it. */
  readonly columns: number | undefined;
  readonly colour: boolean;
  /** Where the text beside a label starts. */
  readonly indent: number;
}

const COLOURS: Record<Tone, string> = {
  plain: "",
  heading: "1;32",
  news: "2",
  speech: "36",
  refusal: "33",
  telegraph: "1;7;33",
  dealt: "32",
  taken: "1;31",
  countered: "1;36",
  opening: "1;35",
  verdict: "1",
  notice: "1;37;41",
};

/** The tones that a whole crowd is sent. */
const CROWD_TONES: readonly Tone[] = ["speech", "news", "notice"];
/** A crowd's windows are rounded down to a multiple of this, so that a line is wrapped to a few widths only. */
const CROWD_COLUMNS = 10;
const MAX_REMEMBERED = 2000;
/** By text and not by object, as lines from another process arrive as a copy for each reader. */
const remembered = new Map<string, string[]>();

/** Most lines fit, and measuring first is much cheaper than wrapping. */
const wrap = (text: string, columns: number): string[] =>
  stringWidth(text) <= columns ? [text] : wrapAnsi(text, columns, { hard: true }).split("\n");

/** Text is cleaned again here, so that no rule elsewhere can put a code on the wire by oversight. */
function textOf(line: Line, colour: boolean): string {
  const text = clean(line.text);
  if (text !== line.text) return text;
  return piecesOf(line, (command) => (colour ? `\x1b[4m${command}\x1b[24m` : `\`${command}\``)).join("");
}

function layOut(line: Line, { columns = Number.POSITIVE_INFINITY, colour, indent }: Layout): string[] {
  const paint = (row: string, codes: string) => (colour && codes ? `\x1b[${codes}m${row}\x1b[0m` : row);
  const { tone, label } = line;
  const text = textOf(line, colour);
  const width = columns - 1;
  if (label === undefined) {
    // Only the yard's own words may begin a row, or a long `say` could pass off its tail as somebody else's line.
    const hang = tone === "speech" ? "  " : "";
    return wrap(text, width - hang.length).map(
      (row, index) => (index > 0 ? hang : "") + paint(row, COLOURS[tone]),
    );
  }
  const head = paint(clean(label), "1");
  if (label.length >= indent || width < 2 * indent)
    return [head, ...wrap(text, width - 2).map((row) => `  ${row}`)];
  return wrap(text, width - indent).map((row, index) =>
    index === 0 ? head + " ".repeat(indent - label.length) + row : " ".repeat(indent) + row,
  );
}

/** A line as a terminal's rows. What a crowd is sent is laid out once for all who have windows alike. */
export function rowsOf(line: Line, layout: Layout): string[] {
  if (!CROWD_TONES.includes(line.tone) || line.commands) return layOut(line, layout);
  const columns = layout.columns && layout.columns - (layout.columns % CROWD_COLUMNS);
  const key = `${columns} ${layout.colour} ${line.tone} ${line.text}`;
  const known = remembered.get(key);
  if (known) return known;
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  const rows = layOut(line, { ...layout, columns });
  remembered.set(key, rows);
  return rows;
}
