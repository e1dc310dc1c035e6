import type { RequestHandler } from "express";
import { FairQueue } from "./fair-queue.ts";
import type { HttpParts } from "./parts.ts";

/** Of one address, begun in one turn of the event loop. */
const REQUESTS_PER_TURN = 2;
/** Forty files for each of a school of 200. */
const MOST_WAITING = 8000;

/** Spreads each address's requests over turns of the event loop. */
export function requestQueue({ addresses, metrics }: HttpParts): RequestHandler {
  const inbox = new FairQueue<string>(REQUESTS_PER_TURN, MOST_WAITING);
  return (request, _, next) => {
    const { socket } = request;
    if (socket.destroyed) return;
    const address = addresses.of(request);
    if (inbox.isFull(address)) {
      metrics.refused("connections");
      socket.destroy();
      return;
    }
    // Once its client has gone, a request's body reads as empty: it would be served with the wrong options.
    inbox.run(address, () => (socket.readable ? next() : socket.destroy()));
  };
}
