import { Redis } from "ioredis";
import pTimeout from "p-timeout";
import { causeOf, Failure } from "../base/failure.ts";

const CONNECT_TIMEOUT_MS = 5000;

/** Connects or fails plainly. Once connected, it outlasts any outage: commands wait until Redis is back. */
export async function connectRedis(url: string): Promise<Redis> {
  const redis = new Redis(url, {
    // Colyseus leaves many commands unawaited.
    maxRetriesPerRequest: null,
    retryStrategy: (attempt) => Math.min(attempt * 100, 500),
    // After a failover the old primary stays up as a replica, and only a new connection finds the new one.
    reconnectOnError: ({ message }) => message.includes("READONLY"),
  });
  let cause = "no answer";
  redis.on("error", (error) => {
    cause = causeOf(error);
  });
  // A replica, or a Redis that is full, lets us connect and then refuses every write.
  const probe = redis.set("hedgerow:1:probe", "", "PX", 1000).then(() => undefined, causeOf);
  const fault = await pTimeout(probe, { milliseconds: CONNECT_TIMEOUT_MS, fallback: () => cause });
  if (fault !== undefined)
    throw new Failure(`cannot use the Redis at REDIS_URL: ${fault.replace(/\.$/, "")}.`);
  return redis;
}
