import { figure, type Line, type Status, type Vitals } from "@hedgerow/shared/yard";
import stringWidth from "string-width";
import { rowsOf } from "./rows.ts";
import type { Terminal } from "./terminal.ts";

const NEWLINE = "\r\n";
const CLEAR_LINE = "\r\x1b[K";
const MAX_LABEL_COLUMNS = 22;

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
  #hasEchoed = false;

  constructor(terminal: Terminal, write: (data: string | Uint8Array) => void) {
    this.#terminal = terminal;
    this.#write = write;
  }

  /** Shows lines at once, then the prompt and whatever was being typed beneath them. */
  print(lines: readonly Line[], typed: string): void {
    const labels = lines.map(({ label }) => (label ? label.length + 2 : 0));
    const indent = Math.min(MAX_LABEL_COLUMNS, Math.max(0, ...labels));
    const { weEcho, promptMark, columns, colour } = this.#terminal;
    const layout = { columns, colour: this.colour ?? colour, indent };
    const rows = lines.flatMap((line) => rowsOf(line, layout)).map((row) => row + NEWLINE);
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
    // Until now the terminal may have echoed for itself.
    const isKnown = this.#hasEchoed || typed === "";
    this.#hasEchoed = true;
    this.#write(
      isKnown && line.startsWith(this.#showing) ? line.slice(this.#showing.length) : CLEAR_LINE + line,
    );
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
}
