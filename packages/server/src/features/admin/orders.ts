import { matchMaker } from "@colyseus/core";
import { causeOf, Failure } from "../../base/failure.ts";
import type { Moderation, Order } from "../../base/moderation.ts";
import type { Expiring } from "../../storage/expiring.ts";

const CHANNEL = "host:orders";
const NOTICE_KEY = "all";
const RELOAD_MS = 5000;

/**
 * Keeps every process to the host's blocks and notice. The database holds them. Pub/sub makes them take effect at once,
 * and each process also reads them every so often, in case it was cut off from Redis at the time.
 */
export class Orders {
  readonly #moderation: Moderation;
  readonly #store: Expiring;
  #applied = 0;

  constructor(moderation: Moderation, store: Expiring) {
    this.#moderation = moderation;
    this.#store = store;
  }

  async follow(): Promise<void> {
    await matchMaker.presence.subscribe(CHANNEL, ({ order, from }: { order: Order; from: string }) => {
      if (from !== matchMaker.processId) this.#apply(order);
    });
    // While the database is down, the orders in memory stand.
    const reload = () =>
      this.#reload()
        .catch(() => {})
        .then(() => void setTimeout(reload, RELOAD_MS).unref());
    await reload();
  }

  async give(order: Order): Promise<void> {
    const [key, value] = order.kind === "block" ? [order.address, ""] : [NOTICE_KEY, order.words];
    const fault = await this.#store.put(order.kind, [{ key, value, expiresAt: order.until }]).catch(causeOf);
    this.#apply(order);
    // Not awaited, since it waits for as long as Redis is down.
    Promise.resolve(matchMaker.presence.publish(CHANNEL, { order, from: matchMaker.processId })).catch(
      () => {},
    );
    if (fault)
      throw new Failure(`that holds only until the database is back, since it could not be saved: ${fault}.`);
  }

  #apply(order: Order): void {
    this.#applied++;
    this.#moderation.apply(order);
  }

  async #reload(): Promise<void> {
    const applied = this.#applied;
    const [blocks, notices] = await Promise.all([this.#store.list("block"), this.#store.list("notice")]);
    // An order that came meanwhile is newer than what was read.
    if (applied !== this.#applied) return;
    this.#moderation.replaceAll([
      ...blocks.map(({ key, expiresAt }): Order => ({ kind: "block", address: key, until: expiresAt })),
      ...notices.map(({ value, expiresAt }): Order => ({ kind: "notice", words: value, until: expiresAt })),
    ]);
  }
}
