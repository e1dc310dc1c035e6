import { YARD_LIMITS } from "@hedgerow/shared/yard";

export const KEYS = { interrupt: "\x03", endOfInput: "\x04", backspace: "\b", eraseLine: "\x15" } as const;
const DELETE = "\x7f";
const ERASE_WORD = "\x17";
const ESCAPE = "\x1b";
const HISTORY = 20;

export type Typed = { readonly type: "line"; readonly line: string } | { readonly type: "hang-up" };

/** Turns keys into lines, whether they come one by one or a line at a time. */
export class LineEditor {
  /** One character more than a line may hold is kept, so that the yard can tell it was too long. */
  #kept: string[] = [];
  #dropped = 0;
  #afterReturn = false;
  #escape: "begun" | "sequence" | undefined;
  readonly #history: string[] = [];
  #back = 0;

  /** The line so far. It never holds a control character. */
  get text(): string {
    return this.#kept.join("");
  }

  press(key: string): Typed | undefined {
    const afterReturn = this.#afterReturn;
    this.#afterReturn = key === "\r";
    if (this.#continueEscape(key)) return undefined;
    if (key === "\r" || (key === "\n" && !afterReturn)) return this.#finish();
    if (this.text === "" && (key === KEYS.endOfInput || key === KEYS.interrupt)) return { type: "hang-up" };

    if (key === ESCAPE) this.#escape = "begun";
    else if (key === KEYS.backspace || key === DELETE) this.#rubOut();
    else if (key === KEYS.eraseLine || key === KEYS.interrupt) this.#replace("");
    else if (key === ERASE_WORD) this.#replace(this.text.replace(/\S*\s*$/, ""));
    else if (key === "\t") this.#add(" ");
    else if (!/\p{Cc}/u.test(key)) this.#add(key);
    return undefined;
  }

  /** Swallows what arrow and function keys send. Up and down recall earlier lines. */
  #continueEscape(key: string): boolean {
    const stage = this.#escape;
    this.#escape = undefined;
    if (stage === "begun" && (key === "[" || key === "O")) this.#escape = "sequence";
    else if (stage !== "sequence" || key < " ") return false;
    else if (key < "@") this.#escape = "sequence";
    else if (key === "A" || key === "B") {
      this.#back = Math.max(0, Math.min(this.#history.length, this.#back + (key === "A" ? 1 : -1)));
      this.#replace(this.#history[this.#history.length - this.#back] ?? "");
    }
    return true;
  }

  #add(key: string): void {
    if (this.#kept.length > YARD_LIMITS.lineLength) this.#dropped++;
    else this.#kept.push(key);
  }

  #rubOut(): void {
    if (this.#dropped > 0) this.#dropped--;
    else this.#kept.pop();
  }

  #replace(text: string): void {
    this.#kept = [...text];
    this.#dropped = 0;
  }

  #finish(): Typed {
    const line = this.text;
    this.#replace("");
    this.#back = 0;
    if (line !== "" && line !== this.#history.at(-1)) this.#history.push(line);
    if (this.#history.length > HISTORY) this.#history.shift();
    return { type: "line", line };
  }
}
