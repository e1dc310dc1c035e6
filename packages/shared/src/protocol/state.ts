import type { Reason } from "../duel/result.ts";
import type { BotId } from "../duel/seat-controller.ts";
import type { ActionName, Announcement, DuelEvent, MatchState, Phase, Seat } from "../duel/terms.ts";
import type { RoomStage } from "./room.ts";

/** One seat in a duel room's schema: its fencer, and who holds it. */
export interface SeatState {
  x: number;
  action: ActionName | "";
  phase: Phase;
  phaseTicks: number;
  riposteTicks: number;
  touches: number;
  sessionId: string;
  name: string;
  taken: boolean;
  connected: boolean;
  wins: number;
  ready: boolean;
}

/** `pending`: the result is safe, and waits for the database. */
export type ReplayStatus = "" | "saving" | "pending" | "kept" | "lost";

/** A duel room's schema, as `room.state` shows it. It is an `Observation`, so a `FencerAI` can fence from it. */
export interface DuelRoomState {
  tick: number;
  state: MatchState;
  line: number;
  winner: Seat | "";
  reason: Reason | "";
  announce: Announcement;
  fxEvent: DuelEvent;
  fxSeq: number;
  player: SeatState;
  rival: SeatState;
  stage: RoomStage;
  neighbour: BotId;
  spectators: number;
  queue: readonly { sessionId: string; name: string }[];
  countdown: number;
  replayStatus: ReplayStatus;
  replayId: string;
  lastBout: boolean;
  shared: boolean;
  /** The host's words to everybody, or empty. */
  notice: string;
  /** What is being fenced is an unscored warm-up, which has no result. */
  warmUp: boolean;
}
