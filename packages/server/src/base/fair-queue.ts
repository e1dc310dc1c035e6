type Job = () => void;

/**
 * Runs each key's jobs in order, and at once, up to `perTurn` in one turn of the event loop. The rest wait for later
 * turns. Node reads every ready socket before it looks at a timer, so one address's burst would otherwise hold up
 * every tick, and everybody else's messages. A job must not throw.
 */
export class FairQueue<Key> {
  readonly #perTurn: number;
  readonly #mostWaiting: number;
  /** The keys that have run anything in this turn. */
  readonly #lanes = new Map<Key, { ran: number; waiting: Job[] }>();

  constructor(perTurn: number, mostWaiting: number) {
    this.#perTurn = perTurn;
    this.#mostWaiting = mostWaiting;
  }

  isFull(key: Key): boolean {
    return (this.#lanes.get(key)?.waiting.length ?? 0) >= this.#mostWaiting;
  }

  /** A job for a key that is full makes its oldest run at once, so that a flood cannot fill the heap. */
  run(key: Key, job: Job): void {
    if (this.#lanes.size === 0) setImmediate(this.#nextTurn);
    const lane = this.#lanes.get(key) ?? { ran: 0, waiting: [] };
    this.#lanes.set(key, lane);
    if (lane.ran++ < this.#perTurn) job();
    else if (lane.waiting.push(job) > this.#mostWaiting) lane.waiting.shift()?.();
  }

  readonly #nextTurn = (): void => {
    const due: Job[] = [];
    for (const [key, lane] of this.#lanes) {
      const jobs = lane.waiting.splice(0, this.#perTurn);
      if (jobs.length === 0) this.#lanes.delete(key);
      lane.ran = jobs.length;
      due.push(...jobs);
    }
    if (this.#lanes.size > 0) setImmediate(this.#nextTurn);
    for (const job of due) job();
  };
}
