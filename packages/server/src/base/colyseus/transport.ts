import type { IncomingMessage } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { matchMaker, type Room } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import type { HoldsPlaces } from "./rooms.ts";

/** The SDK opens `/PROCESS/ROOM?sessionId=…`, and adds a token when it reconnects. */
export function readSocketUrl({ url = "" }: IncomingMessage) {
  const [, processId, roomId = "", search] = /^[^?]*\/([\w-]+)\/([\w-]+)(?:\?(.*))?$/.exec(url) ?? [];
  const query = new URLSearchParams(search);
  return {
    processId,
    roomId,
    sessionId: query.get("sessionId") ?? "",
    token: query.get("reconnectionToken"),
  };
}

/** The room of this process in which a socket has a seat to take. */
function reservationOf(request: IncomingMessage) {
  const { roomId, sessionId, token } = readSocketUrl(request);
  const room: (Room & Partial<HoldsPlaces>) | undefined = matchMaker.getLocalRoomById(roomId);
  // Rooms are kept in a plain object, where `constructor` finds something too.
  return room?.hasReservedSeat?.(sessionId, token ?? undefined) ? { room, sessionId, token } : undefined;
}

/** Whether a socket comes to take back a place, by the SDK's token or by a secret in its join options. */
export function isReturning(request: IncomingMessage): boolean {
  const seat = reservationOf(request);
  if (!seat) return false;
  const { _reservedSeats } = seat.room as unknown as { _reservedSeats: Record<string, [options: unknown]> };
  const reserved = _reservedSeats[seat.sessionId];
  // A seat with no options of its own is one that only a token leads to.
  return typeof reserved?.[0] !== "object" || seat.room.heldFor?.(reserved[0]) !== undefined;
}

/** Hands sockets that we have opened to their rooms. It listens on nothing, and pings nobody. */
export class Transport extends WebSocketTransport {
  constructor() {
    super({ noServer: true, pingInterval: 0 });
    // Colyseus reads `WebSocket.OPEN` as a client reconnects, and Node 20 has no such global.
    if (!("WebSocket" in globalThis)) Object.assign(globalThis, { WebSocket });
  }

  /**
   * Spends whatever the socket's URL holds, since a proxy may have logged it. Left to itself, Colyseus keeps a token
   * good while it waits for the old socket to close, and gives the seat to the last who shows it.
   */
  async connect(socket: WebSocket, request: IncomingMessage): Promise<void> {
    const seat = reservationOf(request);
    if (seat?.token && seat.room.clients.get(seat.sessionId)) {
      seat.room.checkReconnectionToken(seat.token);
      // The old socket is closed only if no new one has taken over by the end of this turn.
      await nextTurn();
    }
    await this.onConnection(Object.assign(socket, { pingCount: 0 }), request);
  }
}
