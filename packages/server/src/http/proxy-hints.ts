import type { IncomingMessage } from "node:http";
import type { RequestHandler } from "express";
import ipaddr from "ipaddr.js";
import { readSocketUrl } from "../base/colyseus/transport.ts";
import { sendError } from "./errors.ts";
import type { HttpParts } from "./parts.ts";

const PROXY_HEADERS = ["x-forwarded-for", "x-forwarded-proto", "x-real-ip", "forwarded"];

const HINTS = {
  untrusted: (peer: string) =>
    `requests from ${peer} say that they were forwarded; if that is your proxy, all players share its limits until you set TRUSTED_PROXIES=${peer}`,
  unnamed: (peer: string) =>
    `the proxy at ${peer} does not say whom it forwards, so all players share its limits; have it send X-Forwarded-For`,
  notUpgraded: (peer: string) =>
    `a socket came from ${peer} as a plain request, so its player cannot play; have your proxy pass on the Upgrade and Connection headers over HTTP/1.1, as deploy/nginx.conf does`,
};

/** Names each mistake in a proxy's set-up once in the log, with its mend. */
export function proxyHints({ log, addresses }: HttpParts): RequestHandler {
  const given = new Set<string>();

  function hint(mistake: keyof typeof HINTS, { socket }: IncomingMessage): void {
    if (!socket.remoteAddress) return;
    const peer = ipaddr.process(socket.remoteAddress.replace(/%.*/, ""));
    // By range, so that a stranger who sends such headers cannot use up the hint about a proxy next door.
    const key = `${mistake} ${peer.range()}`;
    if (!given.has(key)) log.warn(HINTS[mistake](peer.toString()));
    given.add(key);
  }

  return (request, response, next) => {
    const { headers } = request;
    if (PROXY_HEADERS.some((name) => name in headers)) {
      if (!addresses.isFromProxy(request)) hint("untrusted", request);
      else if (!headers["x-forwarded-for"]) hint("unnamed", request);
    }
    if (!readSocketUrl(request).sessionId) return next();
    hint("notUpgraded", request);
    sendError(
      response,
      426,
      "This address is for a WebSocket, and the request came without its Upgrade header.",
    );
  };
}
