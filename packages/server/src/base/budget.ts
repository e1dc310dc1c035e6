export interface BudgetSize {
  /** How much may be spent at once. */
  burst: number;
  perMinute: number;
}

const SWEEP_MS = 60_000;

/** A token bucket for each key. It runs on the monotonic clock, so setting the system's clock does not affect it. */
export class Budget {
  /** When each key's bucket will be full again. A full bucket needs no entry. */
  readonly #fullAtMs = new Map<string, number>();
  readonly #tokenMs: number;
  readonly #burst: number;
  #sweptMs = performance.now();

  constructor({ burst, perMinute }: BudgetSize) {
    this.#tokenMs = 60_000 / perMinute;
    this.#burst = burst;
  }

  /** How long until `key` has a token; 0 if it has one now. */
  waitMs(key: string): number {
    const owedMs = (this.#fullAtMs.get(key) ?? 0) - performance.now();
    return Math.max(0, Math.floor(owedMs - (this.#burst - 1) * this.#tokenMs));
  }

  /** Spends a token if there is one. */
  take(key: string): boolean {
    if (this.waitMs(key) > 0) return false;
    this.charge(key, 1);
    return true;
  }

  /** Spends tokens whether or not they are there. */
  charge(key: string, tokens: number): void {
    const nowMs = performance.now();
    if (nowMs - this.#sweptMs > SWEEP_MS) this.#sweep(nowMs);
    this.#fullAtMs.set(key, Math.max(nowMs, this.#fullAtMs.get(key) ?? 0) + tokens * this.#tokenMs);
  }

  #sweep(nowMs: number): void {
    this.#sweptMs = nowMs;
    for (const [key, fullAtMs] of this.#fullAtMs) if (fullAtMs <= nowMs) this.#fullAtMs.delete(key);
  }
}

/** A budget that may be spent all at once, and comes back in a minute. */
export const perMinute = (count: number): Budget => new Budget({ burst: count, perMinute: count });
