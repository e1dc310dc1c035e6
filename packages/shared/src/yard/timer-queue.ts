interface Entry {
  readonly at: number;
  readonly run: () => void;
}

/**
 * Things to do, by time and then in the order they were added. Nothing is ever cancelled: each job
 * checks that what it was about is still so.
 */
export class TimerQueue {
  readonly #entries: Entry[] = [];

  get nextAt(): number | undefined {
    return this.#entries[0]?.at;
  }

  add(at: number, run: () => void): void {
    this.#entries.splice(this.#entries.findLastIndex((entry) => entry.at <= at) + 1, 0, { at, run });
  }

  takeDue(now: number): Entry | undefined {
    return this.nextAt !== undefined && this.nextAt <= now ? this.#entries.shift() : undefined;
  }
}
