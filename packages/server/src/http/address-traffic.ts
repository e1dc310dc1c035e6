import { batchWrites } from "../base/write-batch.ts";

/** A socket, as its address's limit sees it. */
export interface MeteredSocket {
  /** What it has cost since the count began. */
  spent: number;
  shed(): void;
}

/** A network that has held a whole school's messages for this long may deliver them at once. */
export const WINDOW_SECONDS = 3;

/** The open sockets of one address, and what they cost together. Past the limit the busiest go, and the rest feel nothing. */
export class AddressTraffic {
  readonly sockets = new Set<MeteredSocket>();
  readonly #perSecond: number;
  #spent = 0;
  #sinceMs = performance.now();

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
  }

  spend(socket: MeteredSocket, cost: number): void {
    socket.spent += cost;
    this.#spent += cost;
    if (this.#spent <= this.#perSecond * WINDOW_SECONDS) return;
    const allowed = this.#perSecond * Math.max(1, this.#seconds);
    if (this.#spent <= allowed) return;

    const busiestFirst = [...this.sockets].sort((a, b) => b.spent - a.spent);
    batchWrites(() => {
      for (const busiest of busiestFirst) {
        if (this.#spent <= allowed) break;
        this.#spent -= busiest.spent;
        busiest.shed();
      }
    });
    this.#startCount();
  }

  /** What a closed socket spent is not held against the others. */
  remove(socket: MeteredSocket): void {
    this.sockets.delete(socket);
    this.#spent -= socket.spent;
  }

  /** To be called every so often, so that a quiet hour cannot be spent in one second. */
  forgetOld(): void {
    if (this.#seconds >= WINDOW_SECONDS) this.#startCount();
  }

  get #seconds(): number {
    return (performance.now() - this.#sinceMs) / 1000;
  }

  #startCount(): void {
    this.#spent = 0;
    this.#sinceMs = performance.now();
    for (const socket of this.sockets) socket.spent = 0;
  }
}
