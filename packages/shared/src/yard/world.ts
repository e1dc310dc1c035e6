import { Allowances } from "./allowance.ts";
import { type Fighter, modeOf, type Span } from "./fighter.ts";
import { lineOf } from "./line.ts";
import type { Move, YardContent, YardSettings } from "./move.ts";
import { type MoveBook, registerMoves } from "./move-book.ts";
import type { Farewell, Line, Tone } from "./protocol.ts";
import { TimerQueue } from "./timer-queue.ts";

/** What a fighter has yet to be sent. */
export interface PendingFrame {
  readonly lines: Line[];
  changed: boolean;
  moves?: readonly Move[];
  invitedBy?: string;
  farewell?: Farewell;
}

/** Why a command did nothing, or undefined if it was carried out. A refused command costs nothing. */
export type CommandError = string | undefined;

/** The state that every rule works on: who is here, the time, and the frames waiting to be sent. */
export class World {
  /** In milliseconds. While a job runs, this is the time it was due, however late the caller is. */
  now = 0;
  book: MoveBook;
  settings: YardSettings;
  readonly random: () => number;
  readonly fighters = new Map<string, Fighter>();
  readonly timers = new TimerQueue();
  readonly outbox = new Map<Fighter, PendingFrame>();
  /** Those who have overheard something, longest waiting first. */
  readonly overhearers = new Set<Fighter>();
  readonly allowances = new Allowances();
  #lastId = 0;

  constructor(content: YardContent, random: () => number) {
    this.book = registerMoves(content.moves);
    this.settings = content.settings;
    this.random = random;
  }

  has(fighter: Fighter): boolean {
    return this.fighters.get(fighter.key) === fighter;
  }

  nextId(): number {
    return ++this.#lastId;
  }

  span(ms: number): Span {
    return { id: this.nextId(), from: this.now, until: this.now + ms };
  }

  after(ms: number, run: () => void): void {
    this.timers.add(this.now + ms, run);
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[Math.floor(this.random() * items.length)];
  }

  /** Pays for something that is costly to send, or gives the refusal. */
  charge({ allowance, visitor }: Fighter, cost: number): CommandError {
    return this.allowances.spend(this.now, allowance, visitor.address, cost);
  }

  /** A fighter's own frame takes the overheard lines with it, so each reader's order is kept. */
  frameFor(fighter: Fighter): PendingFrame {
    const pending = this.outbox.get(fighter) ?? { lines: [], changed: false };
    this.outbox.set(fighter, pending);
    if (fighter.overheard.length > 0) pending.lines.push(...this.takeOverheard(fighter));
    return pending;
  }

  tell(fighter: Fighter, tone: Tone, text: string): void {
    this.frameFor(fighter).lines.push(lineOf(tone, text));
  }

  /** For a line that many are told, and that can wait a moment. It is one object for all, and one push for each. */
  overhear(fighter: Fighter, line: Line): void {
    if (!fighter.billing && fighter.overheard.push(line) === 1) this.overhearers.add(fighter);
  }

  takeOverheard(fighter: Fighter): Line[] {
    const lines = fighter.overheard;
    fighter.overheard = [];
    this.overhearers.delete(fighter);
    return lines;
  }

  /** Marks a fighter's status for sending, to that fighter and to the foes who see it. */
  changed(fighter: Fighter): void {
    this.frameFor(fighter).changed = true;
    for (const foe of fighter.foes.keys()) this.frameFor(foe).changed = true;
  }

  /** Tells the others in a group fight what passed between two of them. */
  tellOthers(one: Fighter, other: Fighter, text: string): void {
    const line = lineOf("news", text);
    for (const witness of new Set([...one.foes.keys(), ...other.foes.keys()])) {
      if (witness !== one && witness !== other) this.overhear(witness, line);
    }
  }

  /** News for onlookers. Those in a fight are spared it: it would bury their telegraphs. */
  announce(text: string, ...except: Fighter[]): void {
    const line = lineOf("news", text);
    for (const fighter of this.fighters.values()) {
      if (modeOf(fighter) === "normal" && !except.includes(fighter)) this.overhear(fighter, line);
    }
  }
}
