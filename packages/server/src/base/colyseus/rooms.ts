/**
 * This folder is the only code that uses what Colyseus keeps private or leaves undocumented. Each such use has a test in
 * `test/hosting`, most of them in `adapter.test.ts`.
 */
import { type Client, getMessageBytes, matchMaker, Protocol, type Room } from "@colyseus/core";

/** A room that keeps people's places while they are away. */
export interface HoldsPlaces {
  /** The secret among these unchecked join options to which a place here belongs, if there is one. */
  heldFor(options: unknown): string | undefined;
}

let encoded: { type: string; payload: unknown; bytes: Uint8Array } | undefined;

/** As `client.send`, but a run of sends of one unchanged payload, as to spectators, is encoded once. */
export function sendShared(client: Client, type: string, payload: unknown): void {
  if (encoded?.type !== type || encoded.payload !== payload)
    encoded = { type, payload, bytes: getMessageBytes.raw(Protocol.ROOM_DATA, type, payload) };
  client.enqueueRaw(encoded.bytes);
}

/** Puts a client out at once. The public `client.leave` waits for the peer to answer, which a dead one never does. */
export function dismiss(room: Room, client: Client, code: number, reason?: string): void {
  room.kickClient(client.sessionId, code, reason);
}

/** For `onBeforeShutdown`: Colyseus has just locked the room, which would keep out a player who reloads. */
export function stayOpen(room: Room): void {
  void room.unlock();
}

export const isShuttingDown = (): boolean => matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN;
