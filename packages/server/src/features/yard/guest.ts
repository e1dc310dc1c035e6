import { setTimeout as sleep } from "node:timers/promises";
import { generateId, matchMaker } from "@colyseus/core";
import { type Frame, joinWhenOpen, YARD_ROOM } from "@hedgerow/shared/yard";
import { BEAT_MS, guestChannel, LOST, MOST_SILENT_BEATS, publish, roomChannel } from "./guest-desk.ts";
import { RESTARTING } from "./host.ts";
import type { YardRoom } from "./yard-room.ts";

export interface Visit {
  send(line: string): void;
  leave(): void;
}

/** Frames may come before this resolves. None follows one with a farewell, or a call of `leave`. */
export type VisitYard = (
  name: string,
  onFrame: (frame: Frame) => void,
) => Promise<Visit | { refusal: string }>;

/** Walks into the site's yard, wherever it runs, with no WebSocket. */
export const visitYard: VisitYard = async (name, onFrame) => {
  if (matchMaker.state === matchMaker.MatchMakerState.SHUTTING_DOWN) {
    return { refusal: RESTARTING };
  }
  // Not `joinOrCreate`: a seat that nobody takes would hold the room open, through a shutdown too.
  const findYard = async () =>
    (await matchMaker.findOneRoomAvailable(YARD_ROOM, {})) ?? matchMaker.createRoom(YARD_ROOM, {});
  const { roomId } = await joinWhenOpen(findYard, sleep);
  const id = generateId();
  const toRoom = roomChannel(roomId);
  let silentBeats = 0;
  let beats: NodeJS.Timeout | undefined;
  let isOver = false;

  function hear(frame: Frame): void {
    silentBeats = 0;
    if (frame.farewell) hangUp();
    onFrame(frame);
  }

  function hangUp(): void {
    isOver = true;
    clearInterval(beats);
    Promise.resolve(matchMaker.presence.unsubscribe(guestChannel(id), hear)).catch(() => {});
  }

  function leave(): void {
    hangUp();
    publish(toRoom, { id, type: "leave" });
  }

  await matchMaker.presence.subscribe(guestChannel(id), hear);
  let refusal: string | null;
  try {
    refusal = await matchMaker.remoteRoomCall<YardRoom>(roomId, "admitGuest", [id, name]);
  } catch (error) {
    leave();
    throw error;
  }
  if (refusal) {
    hangUp();
    return { refusal };
  }

  if (isOver) return { refusal: "The yard has just closed. Try again in a moment." };

  const beat = () => {
    if (++silentBeats <= MOST_SILENT_BEATS) return publish(toRoom, { id, type: "beat" });
    leave();
    onFrame(LOST);
  };
  beats = setInterval(beat, BEAT_MS);
  return { send: (line) => publish(toRoom, { id, type: "line", line }), leave };
};
