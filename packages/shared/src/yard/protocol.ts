import type { Move } from "./move.ts";

export const YARD_ROOM = "yard";

/** Sent as the join option `protocol`. A client that sends none is taken to speak this one. */
export const YARD_PROTOCOL = 1;

export const YARD_LIMITS = {
  fighters: 400,
  /** Enough for a school, and too few to fill the yard. */
  fightersPerAddress: 250,
  lineLength: 240,
  linesPerSecond: 10,
  lineBurst: 20,
  /** Speech reaches everybody, so it has a rate limit of its own. */
  speechPerSecond: 1,
  speechBurst: 5,
  idleMinutes: 15,
  /** How long a fighter who joined with a secret is kept after the connection has dropped. */
  heldSeconds: 30,
  /** People whom one fighter ignores. Past it, the oldest is forgiven. */
  ignored: 20,
} as const;

/** The yard's own command words, which no move may take. */
export const YARD_WORDS = ["look", "who", "say", "tell", "score", "help", "moves", "flee", "quit"] as const;

/** The yard's own as well, unless a move has the word: released move files may. */
export const IGNORE_WORDS = ["ignore", "unignore"] as const;

/** Answered by the telnet server itself, so no move may take them. */
export const COLOUR_WORDS: readonly string[] = ["colour", "color"];

export type Tone =
  | "plain"
  | "heading"
  | "news"
  | "speech"
  | "refusal"
  | "telegraph"
  | "dealt"
  | "taken"
  | "countered"
  | "opening"
  | "verdict"
  /** From the host. Nothing that a player types is sent in this tone. */
  | "notice";

/** Plain text, never markup. A line with a label is one row of a two-column list. */
export interface Line {
  readonly tone: Tone;
  readonly text: string;
  readonly label?: string;
  /** The parts of `text` that are something to type, in order, as arguments for `slice`. */
  readonly commands?: readonly (readonly [start: number, end: number])[];
}

export type Mode = "normal" | "combat";
export type Condition = "fit" | "stunned" | "down" | "out";

/** A stretch of time, measured from when its frame was sent, so that no clocks need to agree. */
export interface Countdown {
  readonly id: number;
  readonly leftMs: number;
  readonly totalMs: number;
}

export interface Blow extends Countdown {
  readonly attacker: string;
  readonly defender: string;
  readonly move: string;
  readonly counteredBy: readonly string[];
}

export interface Vitals {
  readonly name: string;
  readonly pl: number;
  readonly stamina: number;
  readonly maxStamina: number;
  readonly condition: Condition;
}

export interface Status extends Vitals {
  readonly mode: Mode;
  readonly foe: Vitals | null;
  /** Soonest first. */
  readonly incoming: readonly Blow[];
  readonly swing: Blow | null;
  /** Runs to the end of the lockout; the defence protects for the first `activeMs` of it. */
  readonly guard: (Countdown & { readonly move: string; readonly activeMs: number }) | null;
  readonly opening: (Countdown & { readonly sequences: readonly string[] }) | null;
  /** Moves that cannot be paid for, or whose requirements are not met. */
  readonly barred: readonly string[];
}

export type Farewell = "quit" | "died" | "idle" | "replaced" | "removed" | "shutdown" | "fault" | "lost";

/** All that one fighter is told at one moment. The browser and telnet show the same frames. */
export interface Frame {
  readonly lines: readonly Line[];
  /** Numbers the frames that are for this fighter alone. The join option `after` asks for those that were missed. */
  readonly seq?: number;
  readonly status?: Status;
  /** Sent on arrival and whenever the files change. */
  readonly moves?: readonly Move[];
  /** Sent on arrival: the sparring partner who has offered a first fight. */
  readonly invitedBy?: string;
  /** Marks the last frame of a visit. Its lines say why. */
  readonly farewell?: Farewell;
}

/** One row of the room's public state. */
export interface Standing {
  readonly name: string;
  readonly partner: boolean;
  readonly pl: number;
  readonly condition: Condition;
  /** The name of the present target, or "". */
  readonly foe: string;
  /** Nobody may start a fight with a fighter who is resting. */
  readonly resting: boolean;
}

/** The refusal of a second yard. It is known by its words, as an error's code does not cross between processes. */
export const YARD_OPENING = "The yard is already open, or just opening. Try again in a moment.";

/** Tries a join again for as long as it is only losing the race to make the room. */
export async function joinWhenOpen<Seat>(
  join: () => Promise<Seat>,
  wait: (ms: number) => Promise<unknown>,
): Promise<Seat> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await join();
    } catch (error) {
      if (attempt === 7 || !(error instanceof Error && error.message === YARD_OPENING)) throw error;
      await wait(attempt * 200);
    }
  }
}
