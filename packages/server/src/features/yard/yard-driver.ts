import {
  type Attendee,
  type Farewell,
  type Fighter,
  type Frame,
  type Origin,
  type Standing,
  YARD_LIMITS,
  Yard,
  type YardContent,
} from "@hedgerow/shared/yard";
import type { WordFilter } from "../../base/word-filter.ts";
import { Backlog } from "./backlog.ts";

type Send = (frame: Frame) => void;

interface Player {
  /** Undefined while the fighter is held for a connection that has dropped. */
  send: Send | undefined;
  readonly backlog: Backlog;
  typedAt: number;
}

export interface Arrival extends Origin {
  readonly name: string;
  /** From a client that is rejoining: the last `seq` that it was sent. It gets its own fighter or none. */
  readonly after?: number | undefined;
}

export type Entry = { fighter: Fighter } | { refusal: string; isGone?: true };

export interface DriverParts {
  random: () => number;
  wordFilter: WordFilter;
  /** Given anything thrown by the rules, which never reaches a caller. */
  onFault(error: unknown): void;
  /** Called when the first player comes and when the last goes. */
  onOccupied(isOccupied: boolean): void;
}

const IDLE_MS = YARD_LIMITS.idleMinutes * 60_000;

/**
 * What a crowd overhears goes to a few readers at a time, so the number of writes is the same however much is said.
 * Sent at once, each `say` in a full yard is 400 writes, and a blow or a duel's tick waits for them all.
 */
const CROWD_BATCH = { everyMs: 25, readers: 20 };

export const RESTARTING = "The server is restarting. Come back in a moment.";

export const farewellFrame = (farewell: Farewell, text: string): Frame => ({
  lines: [{ tone: "verdict", text }],
  farewell,
});

/** Runs a yard against the real clock, on one timer, for players in browsers and on telnet alike. */
export class YardDriver {
  readonly #yard: Yard;
  readonly #parts: DriverParts;
  readonly #players = new Map<Fighter, Player>();
  readonly #openedAt = performance.now();
  #timer: NodeJS.Timeout | undefined;
  #timerDueAt: number | undefined;
  #crowdTimer: NodeJS.Timeout | undefined;
  #isOccupied = false;
  #closed = false;

  constructor(content: YardContent, parts: DriverParts) {
    this.#yard = new Yard(content, parts.random);
    this.#parts = parts;
  }

  /**
   * The name and secret of a present player take over that fighter, as it stands. The earlier connection may still
   * look open: a proxy can hold a dead socket long after a reload.
   */
  enter(arrival: Arrival, send: Send): Entry {
    const result = this.#act((now): Entry => {
      const { name, secret, after } = arrival;
      const fighter = this.#yard.heldFor(name, secret);
      const player = fighter && this.#players.get(fighter);
      if (fighter && player) {
        this.#disconnect(player, farewellFrame("replaced", "You have walked in from another window."));
        player.send = send;
        if (after !== undefined) send({ lines: player.backlog.after(after) });
        this.#yard.resume(fighter, after === undefined);
        return { fighter };
      }
      if (after !== undefined) return { refusal: "Your fighter is no longer in the yard.", isGone: true };
      const refusal = this.#parts.wordFilter(name);
      const entry = refusal ? { refusal } : this.#yard.enter(name, arrival);
      if ("fighter" in entry)
        this.#players.set(entry.fighter, { send, backlog: new Backlog(), typedAt: now });
      return entry;
    });
    return result ?? { refusal: "The yard is closing. Try again in a moment." };
  }

  holds({ name, secret }: Omit<Arrival, "address">): boolean {
    return this.#yard.heldFor(name, secret) !== undefined;
  }

  command(fighter: Fighter, line: string): void {
    this.#act((now) => {
      const player = this.#players.get(fighter);
      if (player) player.typedAt = now;
      this.#yard.command(fighter, line);
    });
  }

  /** For a player who has chosen to go, and so is sent nothing more. */
  leave(fighter: Fighter): void {
    this.#disconnect(this.#players.get(fighter));
    this.#act(() => this.#yard.leave(fighter, "lost"));
  }

  /** For a connection that has dropped, or that is ended with `farewell`. Its player may come back. */
  drop(fighter: Fighter, farewell?: Frame): void {
    this.#disconnect(this.#players.get(fighter), farewell);
    this.#act(() => this.#yard.hold(fighter));
  }

  attendees(): Attendee[] {
    return this.#act(() => this.#yard.attendees()) ?? [];
  }

  postNotice(words: string): void {
    this.#act(() => this.#yard.postNotice(words));
  }

  remove(name: string): boolean {
    return this.#act(() => this.#yard.remove(name)) ?? false;
  }

  setContent(content: YardContent): void {
    this.#act(() => this.#yard.setContent(content));
  }

  /** To be called every so often. Also removes idle players. */
  standings(): Standing[] {
    const standings = this.#act((now) => {
      for (const [fighter, { typedAt }] of this.#players) {
        if (now - typedAt < IDLE_MS) continue;
        this.#yard.leave(fighter, "idle", `After ${YARD_LIMITS.idleMinutes} idle minutes you are shown out.`);
      }
      return this.#yard.standings();
    });
    return standings ?? [];
  }

  /** Tells everybody, without asking anything of the rules: they may be what has failed. */
  close(farewell: Farewell, why: string): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    clearTimeout(this.#crowdTimer);
    this.#sendOverheard();
    for (const player of this.#players.values()) this.#disconnect(player, farewellFrame(farewell, why));
    this.#players.clear();
  }

  #disconnect(player: Player | undefined, farewell?: Frame): void {
    const send = player?.send;
    if (!send) return;
    player.send = undefined;
    if (farewell) send(farewell);
  }

  /** Blows that are due land before the action, so a busy process never lets a late defence count. */
  #act<Result>(action: (now: number) => Result): Result | undefined {
    if (this.#closed) return undefined;
    try {
      const now = performance.now() - this.#openedAt;
      this.#yard.advance(now);
      const result = action(now);
      this.#sendFrames();
      this.#setTimer();
      return result;
    } catch (error) {
      this.#parts.onFault(error);
      return undefined;
    }
  }

  #sendFrames(): void {
    for (const [fighter, frame] of this.#yard.drain()) {
      const player = this.#players.get(fighter);
      if (!player) continue;
      if (frame.farewell) this.#players.delete(fighter);
      const numbered = player.backlog.add(frame);
      player.send?.(numbered);
    }
    if (this.#yard.hasOverheard) this.#crowdTimer ??= setTimeout(this.#sendBatch, CROWD_BATCH.everyMs);
    if (this.#isOccupied === this.#players.size > 0) return;
    this.#isOccupied = !this.#isOccupied;
    this.#parts.onOccupied(this.#isOccupied);
  }

  readonly #sendBatch = (): void => {
    this.#crowdTimer = undefined;
    this.#act(() => this.#sendOverheard(CROWD_BATCH.readers));
  };

  #sendOverheard(readers?: number): void {
    for (const [fighter, frame] of this.#yard.drainOverheard(readers))
      this.#players.get(fighter)?.send?.(frame);
  }

  #setTimer(): void {
    const dueAt = this.#yard.nextDueAt;
    if (dueAt === this.#timerDueAt || dueAt === undefined) return;
    clearTimeout(this.#timer);
    this.#timerDueAt = dueAt;
    const wake = () => {
      this.#timerDueAt = undefined;
      this.#act(() => {});
    };
    this.#timer = setTimeout(wake, Math.max(1, Math.ceil(dueAt + this.#openedAt - performance.now())));
  }
}
