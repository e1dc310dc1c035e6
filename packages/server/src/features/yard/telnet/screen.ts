import { clean, figure, type Line, type Status, type Tone, type Vitals } from "@hedgerow/shared/yard";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import type { Terminal } from "./terminal.ts";

const NEWLINE = "\r\n";
const CLEAR_LINE = "\r\x1b[K";
const MAX_LABEL_COLUMNS = 22;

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
};

/** Most lines fit, and one `say` is wrapped for every player: measuring first is much cheaper than wrapping. */
const wrap = (text: string, columns: number): string[] =>
  stringWidth(text) <= columns ? [text] : wrapAnsi(text, columns).split("\n");

/** The end of a text that fits in these columns. East Asian letters and emoji take two each. */
function tail(text: string, columns: number): string {
  const letters = [...text];
  let start = letters.length;
  for (let used = 0; start > 0; start--) {
    used += stringWidth(letters[start - 1] ?? "");
    if (used > columns) break;
  }
  return letters.slice(start).join("");
}

export function promptFor(status: Status): string {
  const state = ({ condition }: Vitals) => (condition === "fit" ? "" : ` ${condition}`);
  const foe = status.foe ? ` | ${status.foe.name} ${figure(status.foe.pl)}${state(status.foe)}` : "";
  return `[PL ${figure(status.pl)} ST ${figure(status.stamina)}${state(status)}${foe}] > `;
}

/** Puts lines, the prompt and the half-typed command on a terminal, in the way that it negotiated. */
export class Screen {
  prompt = "";
  /** The player's own choice, which beats the terminal's. */
  colour: boolean | undefined;
  readonly #terminal: Terminal;
  readonly #write: (data: string | Uint8Array) => void;
  /** What stands on the cursor's line. */
  #showing = "";

  constructor(terminal: Terminal, write: (data: string | Uint8Array) => void) {
    this.#terminal = terminal;
    this.#write = write;
  }

  /** Shows lines at once, then the prompt and whatever was being typed beneath them. */
  print(lines: readonly Line[], typed: string): void {
    const labels = lines.map(({ label }) => (label ? label.length + 2 : 0));
    const indent = Math.min(MAX_LABEL_COLUMNS, Math.max(0, ...labels));
    const rows = lines.flatMap((line) => this.#format(line, indent)).map((row) => row + NEWLINE);
    const { weEcho, promptMark } = this.#terminal;
    const start = this.#showing === "" ? "" : weEcho ? CLEAR_LINE : NEWLINE;
    this.#write(start + rows.join("") + this.prompt);
    if (this.prompt !== "") this.#write(promptMark);
    this.#showing = this.prompt === "" ? "" : this.#inputLine(typed);
    this.#write(this.#showing.slice(this.prompt.length));
  }

  /** Brings the prompt and the typing up to date in place, if the server does the echoing. */
  refresh(typed: string): void {
    if (!this.#terminal.weEcho) return;
    const line = this.#inputLine(typed);
    this.#write(line.startsWith(this.#showing) ? line.slice(this.#showing.length) : CLEAR_LINE + line);
    this.#showing = line;
  }

  /** Enter was pressed. A terminal that echoes for itself has already moved down. */
  submit(line: string): void {
    this.refresh(line);
    if (this.#terminal.weEcho) this.#write(NEWLINE);
    this.#showing = "";
  }

  /** Kept to one row, since only one row can be cleared. */
  #inputLine(typed: string): string {
    return this.prompt + tail(typed, (this.#terminal.columns ?? 80) - 1 - this.prompt.length);
  }

  #paint(text: string, colour: string): string {
    return colour && (this.colour ?? this.#terminal.colour) ? `\x1b[${colour}m${text}\x1b[0m` : text;
  }

  /** Text is cleaned again here, so that no rule elsewhere can put a code on the wire by oversight. */
  #format({ tone, text, label }: Line, indent: number): string[] {
    const columns = (this.#terminal.columns ?? Number.POSITIVE_INFINITY) - 1;
    if (label === undefined) return wrap(clean(text), columns).map((row) => this.#paint(row, COLOURS[tone]));
    const head = this.#paint(clean(label), "1");
    if (label.length >= indent || columns < 2 * indent) {
      return [head, ...wrap(clean(text), columns - 2).map((row) => `  ${row}`)];
    }
    return wrap(clean(text), columns - indent).map((row, index) =>
      index === 0 ? head + " ".repeat(indent - label.length) + row : " ".repeat(indent) + row,
    );
  }
}
