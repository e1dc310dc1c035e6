/**
 * This folder is the only code that uses what Colyseus keeps private or leaves undocumented. Each such use has a test in
 * `test/hosting`, most of them in `adapter.test.ts`, or in `test/release/cluster.test.ts`.
 */
import { type Client, getMessageBytes, matchMaker, Protocol, type Room } from "@colyseus/core";

/** A room that keeps people's places while they are away. */
export interface HoldsPlaces {
  /** If these unchecked join options take back a place here, a secret that stands for that place. */
  heldFor(options: unknown): string | undefined;
}

/** The two halves of `client.send`, for a message that many are sent. */
export const encodeMessage = (type: string, payload: unknown): Uint8Array =>
  getMessageBytes.raw(Protocol.ROOM_DATA, type, payload);
export const sendEncoded = (client: Client, bytes: Uint8Array): void => client.enqueueRaw(bytes);

let encoded: { type: string; payload: unknown; bytes: Uint8Array } | undefined;

/** As `client.send`, but a run of sends of one unchanged payload, as to spectators, is encoded once. */
export function sendShared(client: Client, type: string, payload: unknown): void {
  if (encoded?.type !== type || encoded.payload !== payload)
    encoded = { type, payload, bytes: encodeMessage(type, payload) };
  sendEncoded(client, encoded.bytes);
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
