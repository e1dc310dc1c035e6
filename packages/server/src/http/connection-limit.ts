import type { Server } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { rateLimitKey } from "./addresses.ts";
import type { HttpParts } from "./parts.ts";

/** A browser opens up to six, and a school has fewer browsers than half its sockets. */
const CONNECTIONS_PER_SOCKET = 3;
const LEAST_CONNECTIONS = 30;

/**
 * Limits the plain HTTP connections of each address. Past the limit its oldest is closed, and not the newcomer, who may
 * be coming back to a seat. A trusted proxy's connections are everybody's, and WebSockets have a limit of their own.
 */
export function limitConnections(http: Server, { settings, addresses, metrics }: HttpParts): void {
  const most = Math.max(LEAST_CONNECTIONS, CONNECTIONS_PER_SOCKET * settings.MAX_SOCKETS_PER_ADDRESS);
  const byAddress = new Map<string, Set<Duplex>>();
  const addressOf = new WeakMap<Duplex, string>();

  function forget(socket: Duplex): void {
    const address = addressOf.get(socket) ?? "";
    const open = byAddress.get(address);
    if (open?.delete(socket) && open.size === 0) byAddress.delete(address);
  }

  http.on("upgrade", (_request, socket) => forget(socket));
  http.on("connection", (socket: Socket) => {
    if (!socket.remoteAddress || addresses.isFromProxy({ socket })) return;
    const address = rateLimitKey(socket.remoteAddress);
    const open = byAddress.get(address) ?? new Set();
    byAddress.set(address, open.add(socket));
    addressOf.set(socket, address);
    socket.once("close", () => forget(socket));
    const [oldest] = open;
    if (!oldest || open.size <= most) return;
    metrics.refused("connections");
    forget(oldest);
    oldest.destroy();
  });
}
