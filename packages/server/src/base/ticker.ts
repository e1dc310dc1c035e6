import { TICK_MS } from "@hedgerow/shared/duel";
import { FairQueue } from "./fair-queue.ts";

export interface Ticking {
  /** False if `tick` would have nothing to do. */
  isDue(nowMs: number): boolean;
  /** Must not throw. It may be called late, and works out from `nowMs` how much there is to do. */
  tick(nowMs: number): void;
}

/** How long after a tick fell due its last room had run it. */
export interface Lateness {
  /** Of the rooms that were within their address's turn: what one address cannot make worse. */
  firstTurnMs: number;
  /** Also of those that have waited for a later turn since the last tick. */
  everyRoomMs: number;
}

/** Of one address, ticked in one turn of the event loop. */
const ROOMS_PER_TURN = 32;

interface Entry {
  readonly room: Ticking;
  readonly job: () => void;
  address: string;
  /** The tick that it is queued for. */
  dueMs: number | null;
}

/**
 * One timer for all rooms, aimed at each multiple of a tick on a monotonic clock, so that lateness never adds up.
 * It runs only while there is a room. An address with more rooms than the process can carry delays only its own.
 */
export class Ticker {
  readonly now: () => number;

  private readonly onTick: (lateness: Lateness) => void;
  private readonly entries = new Map<Ticking, Entry>();
  private readonly turns = new FairQueue<string>(ROOMS_PER_TURN, Number.POSITIVE_INFINITY);
  private timer: NodeJS.Timeout | undefined;
  private dueMs = 0;
  private longestWaitMs = 0;

  /** `onTick` is called once for every tick, run late or not. */
  constructor(now: () => number = () => performance.now(), onTick: (lateness: Lateness) => void = () => {}) {
    this.now = now;
    this.onTick = onTick;
  }

  get size(): number {
    return this.entries.size;
  }

  add(room: Ticking): void {
    const entry: Entry = { room, job: () => this.tickRoom(entry), address: "", dueMs: null };
    this.entries.set(room, entry);
    if (!this.timer) this.aim(this.now());
  }

  /** From now on the room takes turns with that address's other rooms. Only the first address counts. */
  charge(room: Ticking, address: string): void {
    const entry = this.entries.get(room);
    if (entry) entry.address ||= address;
  }

  remove(room: Ticking): void {
    const entry = this.entries.get(room);
    if (entry) entry.dueMs = null;
    this.entries.delete(room);
  }

  private aim(ranMs: number): void {
    // Exactly on a tick, the division can round down to the tick that has just run.
    this.dueMs = Math.max(Math.floor(ranMs / TICK_MS) + 1, Math.round(this.dueMs / TICK_MS) + 1) * TICK_MS;
    this.wait();
  }

  private wait(): void {
    this.timer = setTimeout(this.run, Math.max(1, Math.ceil(this.dueMs - this.now())));
  }

  private tickRoom(entry: Entry): void {
    const { dueMs } = entry;
    if (dueMs === null) return;
    entry.dueMs = null;
    const nowMs = this.now();
    entry.room.tick(nowMs);
    this.longestWaitMs = Math.max(this.longestWaitMs, nowMs - dueMs);
  }

  private readonly run = (): void => {
    const nowMs = this.now();
    // Timers count whole milliseconds, and can fire a little early.
    if (nowMs < this.dueMs) {
      this.wait();
      return;
    }
    const waitedMs = this.longestWaitMs;
    for (const entry of this.entries.values()) {
      if (entry.dueMs !== null || !entry.room.isDue(nowMs)) continue;
      entry.dueMs = this.dueMs;
      this.turns.run(entry.address, entry.job);
    }
    this.longestWaitMs = 0;
    const doneMs = this.now();
    for (let dueMs = this.dueMs; dueMs <= nowMs; dueMs += TICK_MS)
      this.onTick({ firstTurnMs: doneMs - dueMs, everyRoomMs: Math.max(doneMs - dueMs, waitedMs) });
    if (this.entries.size > 0) this.aim(nowMs);
    else this.timer = undefined;
  };
}
