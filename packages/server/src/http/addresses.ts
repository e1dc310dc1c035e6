import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import ipaddr from "ipaddr.js";
import proxyAddr from "proxy-addr";

export const hostAndPort = (host: string, port: number): string =>
  `${isIPv6(host) ? `[${host}]` : host}:${port}`;

export const isWildcard = (host: string): boolean => host === "::" || host === "0.0.0.0";

/** What rate limits count by: an IPv4 address, or the /64 that one IPv6 household is given. */
export function rateLimitKey(address: string): string {
  // Some proxies forward the client's port with its address.
  if (!isIPv6(address)) return address.replace(/:\d+$/, "");
  if (/^::ffff:[\d.]+$/i.test(address)) return address.slice("::ffff:".length);
  // The zone is no part of the address.
  const { parts } = ipaddr.IPv6.parse(address.replace(/%.*/, ""));
  const network = parts.slice(0, 4).map((group) => group.toString(16));
  return `${network.join(":")}::/64`;
}

/** Tells who a request is from, believing `X-Forwarded-For` only as far back as trusted proxies wrote it. */
export class ClientAddresses {
  readonly #trusts: (address: string, hop: number) => boolean;

  constructor(trustedProxies: string[]) {
    this.#trusts = proxyAddr.compile(trustedProxies);
  }

  of(request: IncomingMessage): string {
    // A socket that has already closed has no address.
    return rateLimitKey(proxyAddr(request, this.#trusts) ?? "");
  }

  isFromProxy(request: Pick<IncomingMessage, "socket">): boolean {
    return this.#trusts(request.socket.remoteAddress ?? "", 0);
  }
}
