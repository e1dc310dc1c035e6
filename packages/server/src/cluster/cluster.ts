import type { AddressInfo } from "node:net";
import { Driver, Presence } from "../base/colyseus/redis.ts";
import type { Log } from "../base/log.ts";
import { type ClientAddresses, isWildcard } from "../http/addresses.ts";
import { Peers } from "./peers.ts";
import { connectRedis } from "./redis.ts";
import { SocketRouter } from "./socket-router.ts";

export type Cluster = Awaited<ReturnType<typeof openCluster>>;

/** All that a process needs to be one of many. */
export async function openCluster(url: string, addresses: ClientAddresses, log: Log) {
  const redis = await connectRedis(url);
  const peers = new Peers(redis, log);
  return {
    presence: new Presence(redis),
    driver: new Driver(redis, () => peers.doubtListings()),
    peers,
    socketRouter: new SocketRouter(peers, addresses),
    /** Unless told otherwise, peers are taken to reach us on the network by which we reach Redis. */
    join({ address, port }: AddressInfo, peerHost: string | undefined) {
      const found = isWildcard(address) ? (redis.stream.localAddress ?? "localhost") : address;
      return peers.join(peerHost ?? found, port);
    },
  };
}
