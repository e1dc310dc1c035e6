/** A rate limit: `perSecond` on average and `burst` at once, on a clock that is handed in. */
export class TokenBucket {
  readonly #intervalMs: number;
  readonly #burstMs: number;
  #fullAt = 0;

  constructor(perSecond: number, burst: number) {
    this.#intervalMs = 1000 / perSecond;
    this.#burstMs = burst * this.#intervalMs;
  }

  take(now: number, amount = 1): boolean {
    const fullAt = Math.max(this.#fullAt, now) + amount * this.#intervalMs;
    if (fullAt > now + this.#burstMs + 1e-6) return false;
    this.#fullAt = fullAt;
    return true;
  }
}
