import { DO, DONT, END_OF_RECORD, GO_AHEAD, IAC, SB, SE, WILL, WONT } from "./decoder.ts";

const ECHO = 1;
const SUPPRESS_GO_AHEAD = 3;
const TIMING_MARK = 6;
const TERMINAL_TYPE = 24;
const MARK_RECORDS = 25;
const WINDOW_SIZE = 31;
const [IS, SEND] = [0, 1];

const OURS = [ECHO, SUPPRESS_GO_AHEAD, MARK_RECORDS];
const THEIRS = [TERMINAL_TYPE, WINDOW_SIZE];

/** A MUD client gives its own name first, then its terminal's, then these bits. */
const MTTS = { names: 3, colour: 1, screenReader: 64 };
/** Names given by a bare terminal, which has no input box of its own. */
const BARE_TERMINAL = /^(xterm|vt\d{3}|screen|tmux|linux|rxvt|putty|alacritty|foot|konsole|wezterm|st-)/;
/** Windows' telnet gives this first, and turns into each terminal that it names after: VT100, VT52, VTNT. */
const GENERIC_TERMINAL = "ansi";
const MONOCHROME = /^(dumb|unknown|network|vt52|vt10\d|$)|-(m|mono)$/;

/** What is at the other end, as far as it has negotiated. One that says nothing gets plain text. */
export class Terminal {
  colour = false;
  columns: number | undefined;
  readonly #write: (bytes: Uint8Array) => void;
  readonly #ours = new Map<number, "asked" | "on">();
  readonly #theirs = new Map<number, "asked" | "on">();
  readonly #names: string[] = [];
  #speaksTelnet = false;
  #hasOfferedEcho = false;

  constructor(write: (bytes: Uint8Array) => void) {
    this.#write = write;
    for (const option of THEIRS) this.#ask(DO, option);
    this.#ask(WILL, MARK_RECORDS);
  }

  /** Whether keys come one at a time and the server echoes them. */
  get weEcho(): boolean {
    return this.#ours.get(ECHO) === "on";
  }

  /** The bytes that tell the client a prompt is complete. */
  get promptMark(): Uint8Array {
    if (this.#ours.get(MARK_RECORDS) === "on") return Uint8Array.of(IAC, END_OF_RECORD);
    const goesAhead = this.#speaksTelnet && this.#ours.get(SUPPRESS_GO_AHEAD) !== "on";
    return goesAhead ? Uint8Array.of(IAC, GO_AHEAD) : Uint8Array.of();
  }

  /** Answers only a change of state, which is what keeps two ends from answering each other for ever. */
  negotiate(verb: number, option: number): void {
    this.#speaksTelnet = true;
    const isOurs = verb === DO || verb === DONT;
    const [states, supported, yes, no] = isOurs
      ? [this.#ours, OURS, WILL, WONT]
      : [this.#theirs, THEIRS, DO, DONT];
    const state = states.get(option);
    if (verb === DONT || verb === WONT) {
      states.delete(option);
      if (state === "on") this.#send(no, option);
    } else if (!supported.includes(option)) {
      // After Ctrl-C, telnet shows nothing more until its timing mark is answered.
      this.#send(isOurs && option === TIMING_MARK ? yes : no, option);
    } else if (state !== "on") {
      states.set(option, "on");
      if (!state) this.#send(yes, option);
      if (!isOurs && option === TERMINAL_TYPE) this.#askName();
    }
  }

  learn(option: number, bytes: Uint8Array): void {
    if (option === WINDOW_SIZE && bytes.length === 4) {
      const columns = Buffer.from(bytes).readUInt16BE();
      this.columns = columns >= 20 ? columns : undefined;
    }
    if (option !== TERMINAL_TYPE || bytes[0] !== IS || this.#names.length >= MTTS.names) return;

    const name = Buffer.from(bytes).toString("latin1", 1).toLowerCase();
    if (this.#names.includes(name)) return;
    this.#names.push(name);
    const bits = /^mtts (\d+)$/.exec(name)?.[1];
    this.colour = bits
      ? (Number(bits) & (MTTS.colour | MTTS.screenReader)) === MTTS.colour
      : !MONOCHROME.test(name);
    const isFirst = this.#names.length === 1;
    if (isFirst && BARE_TERMINAL.test(name)) this.#offerEcho();
    else if (this.#names[0] !== GENERIC_TERMINAL && this.#names.length < MTTS.names) this.#askName();
  }

  /** Part of a line has come. A MUD client may give the generic name too, but it sends only whole lines. */
  noteSingleKeys(): void {
    if (this.#names[0] === GENERIC_TERMINAL) this.#offerEcho();
  }

  /**
   * Taking over the echo lets a half-typed line be redrawn under a telegraph. A MUD client would take the same
   * offer to mean a password, and hide what is typed.
   */
  #offerEcho(): void {
    if (this.#hasOfferedEcho) return;
    this.#hasOfferedEcho = true;
    this.#ask(WILL, SUPPRESS_GO_AHEAD);
    this.#ask(WILL, ECHO);
  }

  #ask(verb: typeof DO | typeof WILL, option: number): void {
    const states = verb === WILL ? this.#ours : this.#theirs;
    if (states.has(option)) return;
    states.set(option, "asked");
    this.#send(verb, option);
  }

  #askName(): void {
    this.#send(SB, TERMINAL_TYPE, SEND, IAC, SE);
  }

  #send(...bytes: number[]): void {
    this.#write(Uint8Array.of(IAC, ...bytes));
  }
}
