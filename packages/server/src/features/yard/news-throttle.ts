import type { Frame, Line } from "@hedgerow/shared/yard";

type Send = (frame: Frame) => void;

const BATCH_MS = 25;
const SENDS_PER_BATCH = 8;

const isNews = ({ lines, status, moves, farewell }: Frame) =>
  !status && !moves && !farewell && lines.every(({ tone }) => tone === "news");

/**
 * Spreads out what only onlookers are told. Sent at once, each fight that starts in a full yard is
 * hundreds of socket writes, and a blow that falls due meanwhile waits for them all.
 */
export class NewsThrottle {
  /** Longest waiting first. */
  readonly #held = new Map<Send, readonly Line[]>();
  #timer: NodeJS.Timeout | undefined;

  /** Anything but news goes now, and takes the held lines with it, so each reader's order is kept. */
  deliver(send: Send, frame: Frame): void {
    const held = this.#held.get(send);
    const lines = held ? [...held, ...frame.lines] : frame.lines;
    if (isNews(frame)) {
      this.#held.set(send, lines);
      this.#timer ??= setTimeout(this.#flushBatch, BATCH_MS);
    } else {
      this.#held.delete(send);
      send({ ...frame, lines });
    }
  }

  forget(send: Send): void {
    this.#held.delete(send);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#held.clear();
  }

  readonly #flushBatch = (): void => {
    for (const [send, lines] of [...this.#held].slice(0, SENDS_PER_BATCH)) {
      this.#held.delete(send);
      send({ lines });
    }
    this.#timer = this.#held.size > 0 ? setTimeout(this.#flushBatch, BATCH_MS) : undefined;
  };
}
