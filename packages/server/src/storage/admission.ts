import { SEATS, TICK_RATE } from "@hedgerow/shared/duel";
import type { FinishedBout } from "./keeper.ts";

const DAY_MS = 86_400_000;
const FALSE_START_TICKS = 10 * TICK_RATE;

/** About 25,000 ordinary bouts: a school of 200, fencing all day. */
export const BYTES_PER_ADDRESS_PER_DAY = 50_000_000;

/** A solo bout that was left before anything happened. */
export function isFalseStart({ seats, touches, recording }: FinishedBout): boolean {
  const isSolo = SEATS.some((seat) => seats[seat].neighbour);
  return isSolo && touches.player + touches.rival === 0 && recording.ticks < FALSE_START_TICKS;
}

/** The rows and the rules, and about a byte for each intent once deflated. */
const bytesOf = ({ recording }: FinishedBout): number => 1500 + recording.script.length / 2;

/** Limits how much one address can have stored in a day. */
export class Allowances {
  readonly #limit: number;
  readonly #spent = new Map<string, number>();
  #day = 0;

  constructor(limit = BYTES_PER_ADDRESS_PER_DAY) {
    this.#limit = limit;
  }

  /**
   * Charges every fencer's address. A bout is refused only if all of them are past the limit, so that nobody can spend
   * an allowance in order to keep a loss, or a foe's win, off the record.
   */
  admit(bout: FinishedBout, now = Date.now()): boolean {
    const day = Math.floor(now / DAY_MS);
    if (day !== this.#day) this.#spent.clear();
    this.#day = day;
    const addresses = [...new Set(SEATS.flatMap((seat) => bout.seats[seat].address ?? []))];
    const spent = (address: string) => this.#spent.get(address) ?? 0;
    if (addresses.length > 0 && addresses.every((address) => spent(address) >= this.#limit)) return false;
    for (const address of addresses) this.#spent.set(address, spent(address) + bytesOf(bout));
    return true;
  }
}
