import type { Frame, Line, Outgoing } from "@hedgerow/shared/yard";

export type Send = (frame: Frame) => void;

const BATCH_MS = 25;
const SENDS_PER_BATCH = 20;

const areSame = (some: readonly Line[], others: readonly Line[]) =>
  some.length === others.length && some.every((line, index) => line === others[index]);

/**
 * Gathers what a crowd overhears, and sends it to a few readers at a time. Sent at once, each `say` in a full yard
 * is hundreds of socket writes, and a blow or a duel's tick that falls due meanwhile waits for them all. This way
 * the number of writes is the same however much is said.
 */
export class CrowdThrottle {
  /** Longest waiting first. */
  readonly #held = new Map<Send, Line[]>();
  #timer: NodeJS.Timeout | undefined;

  /** A reader's own frame goes now, and takes the held lines with it, so each reader's order is kept. */
  deliver(send: Send, frame: Outgoing): void {
    const held = this.#held.get(send);
    if (!frame.isOverheard) {
      this.#held.delete(send);
      send(held ? { ...frame, lines: [...held, ...frame.lines] } : frame);
    } else if (held) {
      held.push(...frame.lines);
    } else {
      this.#held.set(send, [...frame.lines]);
      this.#timer ??= setTimeout(this.#flushBatch, BATCH_MS);
    }
  }

  forget(send: Send): void {
    this.#held.delete(send);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#held.clear();
  }

  /** Neighbours in the queue have mostly missed the same lines. They are handed one frame, to be encoded once. */
  readonly #flushBatch = (): void => {
    let frame: Frame = { lines: [] };
    for (const [send, lines] of [...this.#held].slice(0, SENDS_PER_BATCH)) {
      this.#held.delete(send);
      if (!areSame(lines, frame.lines)) frame = { lines };
      send(frame);
    }
    this.#timer = this.#held.size > 0 ? setTimeout(this.#flushBatch, BATCH_MS) : undefined;
  };
}
