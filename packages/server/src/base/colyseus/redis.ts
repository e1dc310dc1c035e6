import type { IRoomCache, SortOptions } from "@colyseus/core";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Redis } from "ioredis";
import pTimeout from "p-timeout";

const DELETE_TIMEOUT_MS = 1000;

export class Presence extends RedisPresence {
  constructor(redis: Redis) {
    super(redis);
    // Subscribing is no write, so a primary that has been demoted never tells this connection to move on.
    redis.on("ready", () => this.sub.status === "ready" && this.sub.disconnect(true));
  }

  /** Colyseus tells no room of a shutdown until it has deleted this process's room count, which Redis may never confirm. */
  override hdel(key: string, field: string): Promise<boolean> {
    return pTimeout(super.hdel(key, field), { milliseconds: DELETE_TIMEOUT_MS }).catch(() => false);
  }
}

/** Lists rooms in Redis, and gets over its error replies. */
export class Driver extends RedisDriver {
  readonly #redis: Redis;
  readonly #onStaleListing: () => void;
  /** A `RedisDriver` keeps a failed search's promise and answers every later search with it, so this one is replaced. */
  #searcher: RedisDriver;

  constructor(redis: Redis, onStaleListing: () => void) {
    super(redis);
    this.#redis = redis;
    this.#onStaleListing = onStaleListing;
    this.#searcher = new RedisDriver(redis);
  }

  override query(conditions: Partial<IRoomCache>, order?: SortOptions): Promise<IRoomCache[]> {
    return this.#search((driver) => driver.query(conditions, order));
  }

  override findOne(conditions: Partial<IRoomCache>, order?: SortOptions): Promise<IRoomCache> {
    return this.#search((driver) => driver.findOne(conditions, order));
  }

  /** Colyseus never tries again, and would skip the room's `onDispose` if this failed. */
  override remove(roomId: string): Promise<boolean> {
    return super.remove(roomId).catch(() => {
      this.#onStaleListing();
      return false;
    });
  }

  async #search<T>(search: (driver: RedisDriver) => Promise<T>): Promise<T> {
    try {
      return await search(this.#searcher);
    } catch (error) {
      this.#searcher = new RedisDriver(this.#redis);
      throw error;
    }
  }
}
