import { setTimeout as sleep } from "node:timers/promises";
import { generateId, matchMaker } from "@colyseus/core";
import { type Frame, joinWhenOpen, YARD_ROOM } from "@hedgerow/shared/yard";
import { isShuttingDown } from "../../base/colyseus/rooms.ts";
import {
  HEARTBEAT_MS,
  LOST,
  MAX_MISSED_HEARTBEATS,
  playerChannel,
  publish,
  roomChannel,
} from "./remote-players.ts";
import { RESTARTING } from "./yard-driver.ts";
import type { YardRoom } from "./yard-room.ts";

export interface RemoteSession {
  send(line: string): void;
  leave(): void;
}

/**
 * Joins the site's yard, in whichever process it runs, with no WebSocket. Frames may come before this resolves.
 * None follows one with a farewell, or a call of `leave`.
 */
export async function joinYard(
  { name, address }: { name: string; address: string },
  onFrame: (frame: Frame) => void,
): Promise<RemoteSession | { refusal: string }> {
  if (isShuttingDown()) return { refusal: RESTARTING };
  // Not `joinOrCreate`: a seat that nobody takes would hold the room open, through a shutdown too.
  const findYard = async () =>
    (await matchMaker.findOneRoomAvailable(YARD_ROOM, {})) ?? matchMaker.createRoom(YARD_ROOM, {});
  const { roomId } = await joinWhenOpen(findYard, sleep);
  const id = generateId();
  const toRoom = roomChannel(roomId);
  let missedHeartbeats = 0;
  let heartbeats: NodeJS.Timeout | undefined;
  let isOver = false;

  function onMessage(frame: Frame): void {
    missedHeartbeats = 0;
    if (frame.farewell) unsubscribe();
    onFrame(frame);
  }

  function unsubscribe(): void {
    isOver = true;
    clearInterval(heartbeats);
    Promise.resolve(matchMaker.presence.unsubscribe(playerChannel(id), onMessage)).catch(() => {});
  }

  function leave(): void {
    unsubscribe();
    publish(toRoom, { id, type: "leave" });
  }

  await matchMaker.presence.subscribe(playerChannel(id), onMessage);
  const refusal = await matchMaker
    .remoteRoomCall<YardRoom>(roomId, "joinRemote", [id, name, address])
    .catch((error) => {
      leave();
      throw error;
    });
  if (refusal) {
    unsubscribe();
    return { refusal };
  }
  if (isOver) return { refusal: "The yard has just closed. Try again in a moment." };

  const beat = () => {
    if (++missedHeartbeats <= MAX_MISSED_HEARTBEATS) return publish(toRoom, { id, type: "beat" });
    leave();
    onFrame(LOST);
  };
  heartbeats = setInterval(beat, HEARTBEAT_MS);
  return { send: (line) => publish(toRoom, { id, type: "line", line }), leave };
}
