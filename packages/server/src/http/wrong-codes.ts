import { CODE_LENGTH } from "@hedgerow/shared/protocol";
import { perMinute } from "../base/budget.ts";

const WRONG_CODES_PER_MINUTE = 30;

/**
 * The budget of each address for codes that lead nowhere. It is asked only once a code has proved wrong, so it never
 * shuts out a right one; what keeps a guesser out is the request limit and the length of a code.
 */
export class WrongCodes {
  readonly #byAddress = perMinute(WRONG_CODES_PER_MINUTE);
  readonly #seen = perMinute(1);

  /** A whole class that opens one dead link has tried one code. */
  allows(address: string, code: string): boolean {
    const asked = `${address} ${code.slice(0, 2 * CODE_LENGTH)}`;
    const isRepeat = this.#seen.waitMs(asked) > 0;
    return isRepeat || (this.#byAddress.take(address) && this.#seen.take(asked));
  }
}
