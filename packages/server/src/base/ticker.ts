import { TICK_MS } from "@hedgerow/shared/duel";

export interface Ticking {
  /** Must not throw. It may be called late, and works out from `nowMs` how much there is to do. */
  tick(nowMs: number): void;
}

/**
 * One timer for all rooms, aimed at each multiple of a tick on a monotonic clock, so that lateness never adds up.
 * It runs only while there is a room.
 */
export class Ticker {
  readonly now: () => number;

  private readonly onTick: (lateMs: number) => void;
  private readonly rooms = new Set<Ticking>();
  private timer: NodeJS.Timeout | undefined;
  private dueMs = 0;

  /** `onTick` is told how long after a tick fell due the last room had run it, once for every tick, run late or not. */
  constructor(now: () => number = () => performance.now(), onTick: (lateMs: number) => void = () => {}) {
    this.now = now;
    this.onTick = onTick;
  }

  get size(): number {
    return this.rooms.size;
  }

  add(room: Ticking): void {
    this.rooms.add(room);
    if (!this.timer) this.aim(this.now());
  }

  remove(room: Ticking): void {
    this.rooms.delete(room);
  }

  private aim(ranMs: number): void {
    // Exactly on a tick, the division can round down to the tick that has just run.
    this.dueMs = Math.max(Math.floor(ranMs / TICK_MS) + 1, Math.round(this.dueMs / TICK_MS) + 1) * TICK_MS;
    this.wait();
  }

  private wait(): void {
    this.timer = setTimeout(this.run, Math.max(1, Math.ceil(this.dueMs - this.now())));
  }

  private readonly run = (): void => {
    const nowMs = this.now();
    // Timers count whole milliseconds, and can fire a little early.
    if (nowMs < this.dueMs) {
      this.wait();
      return;
    }
    for (const room of this.rooms) room.tick(nowMs);
    const doneMs = this.now();
    for (let dueMs = this.dueMs; dueMs <= nowMs; dueMs += TICK_MS) this.onTick(doneMs - dueMs);
    if (this.rooms.size > 0) this.aim(nowMs);
    else this.timer = undefined;
  };
}
