import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import proxyAddr from "proxy-addr";

export const hostAndPort = (host: string, port: number): string =>
  `${isIPv6(host) ? `[${host}]` : host}:${port}`;

export const isWildcard = (host: string): boolean => host === "::" || host === "0.0.0.0";

/** The unit that limits count by: an IPv4 address, or the /64 that one IPv6 rateLimitKey is given. */
export function rateLimitKey(address: string): string {
  // Some proxies forward the client's port with its address.
  if (!isIPv6(address)) return address.replace(/:\d+$/, "");
  if (/^::ffff:[\d.]+$/i.test(address)) return address.slice("::ffff:".length);
  // A zone is no part of the address, and a dotted ending stands for two groups.
  const halves = address
    .replace(/%.*/, "")
    .replace(/\d+(\.\d+){3}/, "0:0")
    .split("::");
  const [head = [], tail = []] = halves.map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const network = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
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

  isFromProxy(request: IncomingMessage): boolean {
    return this.#trusts(request.socket.remoteAddress ?? "", 0);
  }
}
