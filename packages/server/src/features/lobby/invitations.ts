import { matchMaker, ServerError } from "@colyseus/core";
import { JOIN_REFUSALS } from "@hedgerow/shared/protocol";
import pWaitFor from "p-wait-for";
import { isShuttingDown } from "../../base/colyseus/rooms.ts";
import type { Expiring } from "../../storage/expiring.ts";

/** For another process, which has claimed an invitation, to open its room. */
const OPENING_MS = 3000;
const UNCLAIMED = "";

const isOpen = async (code: string) => (await matchMaker.findRoomsByIds([code])).has(code);
const notNow = () => new ServerError(JOIN_REFUSALS.busy, "The server is restarting. Try again shortly.");

/**
 * Invitations whose rooms a stopping process has closed. Only the code and its expiry are stored: the room opens again,
 * empty, when somebody next asks for it, and its people take their seats as they come.
 */
export class Invitations {
  readonly #store: Expiring;

  constructor(store: Expiring) {
    this.#store = store;
  }

  save(code: string, leftMs: number): Promise<void> {
    return this.#store.put("invitation", [{ key: code, value: UNCLAIMED, expiresAt: Date.now() + leftMs }]);
  }

  /** Whether a room with that code is open afterwards. Throws a refusal if it may be, later. */
  async reopen(code: string): Promise<boolean> {
    const store = this.#store;
    const saved = await store.get("invitation", code).catch(() => {
      throw new ServerError(
        JOIN_REFUSALS.busy,
        "The server cannot look that code up just now. Try again shortly.",
      );
    });
    if (!saved) return isOpen(code);
    if (isShuttingDown()) throw notNow();
    const claim = String(Date.now());
    // A claim lapses, in case its process died or had no room to spare.
    const isFree = Math.abs(Date.now() - Number(saved.value)) > OPENING_MS;
    if (isFree && (await store.swap("invitation", code, saved.value, claim))) {
      if (!(await isOpen(code)))
        await matchMaker.createRoom("duel", { reopened: { code, leftMs: saved.expiresAt - Date.now() } });
      await store.remove("invitation", code);
    }
    await pWaitFor(() => isOpen(code), { timeout: { milliseconds: OPENING_MS, message: notNow() } });
    return true;
  }
}
