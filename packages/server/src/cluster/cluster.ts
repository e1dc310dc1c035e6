import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { RedisDriver } from "@colyseus/redis-driver";
import { RedisPresence } from "@colyseus/redis-presence";
import type { Log } from "../base/log.ts";
import { type ClientAddresses, isWildcard } from "../http/addresses.ts";
import { Peers } from "./peers.ts";
import { connectRedis } from "./redis.ts";
import { SocketRouter } from "./socket-router.ts";

const DELETE_TIMEOUT_MS = 1000;

/** Colyseus tells no room of a shutdown until it has deleted this process's room count, which Redis may never confirm. */
class Presence extends RedisPresence {
  override hdel(key: string, field: string): Promise<boolean> {
    return Promise.race([super.hdel(key, field).catch(() => false), sleep(DELETE_TIMEOUT_MS, false)]);
  }
}

export type Cluster = Awaited<ReturnType<typeof openCluster>>;

/** All that a process needs to be one of many. */
export async function openCluster(url: string, addresses: ClientAddresses, log: Log) {
  const redis = await connectRedis(url, log);
  const peers = new Peers(redis, log);
  return {
    presence: new Presence(redis),
    driver: new RedisDriver(redis),
    peers,
    socketRouter: new SocketRouter(peers, addresses),
    /** Unless told otherwise, peers are taken to reach us on the network by which we reach Redis. */
    join({ address, port }: AddressInfo, peerHost: string | undefined) {
      const found = isWildcard(address) ? (redis.stream.localAddress ?? "localhost") : address;
      return peers.join(peerHost ?? found, port);
    },
  };
}
