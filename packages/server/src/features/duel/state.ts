import { type SchemaType, schema, t } from "@colyseus/schema";
import { SEATS } from "@hedgerow/shared/duel";
import type { DuelRoomState, SeatState } from "@hedgerow/shared/protocol";
import type { RoomController } from "./room-controller.ts";

// Positions travel as float64: the schema's plain `number` may round to float32, which is not the simulation's value.

const SeatSchema = schema(
  {
    x: t.float64(),
    action: t.string(),
    phase: t.string(),
    phaseTicks: t.int16(),
    riposteTicks: t.uint16(),
    touches: t.uint16(),
    sessionId: t.string(),
    name: t.string(),
    taken: t.boolean(),
    connected: t.boolean(),
    wins: t.uint16(),
    ready: t.boolean(),
  } satisfies Record<keyof SeatState, unknown>,
  "SeatState",
);

const Challenger = schema({ sessionId: t.string(), name: t.string() }, "Challenger");

export const DuelState = schema(
  {
    tick: t.uint32(),
    state: t.string(),
    line: t.float64(),
    winner: t.string(),
    announce: t.string(),
    fxEvent: t.string(),
    fxSeq: t.uint32(),
    player: SeatSchema,
    rival: SeatSchema,
    stage: t.string(),
    neighbour: t.string(),
    spectators: t.uint16(),
    queue: t.array(Challenger),
    countdown: t.uint16(),
    replayStatus: t.string(),
    replayId: t.string(),
    lastBout: t.boolean(),
    reason: t.string(),
    shared: t.boolean(),
    notice: t.string(),
    warmUp: t.boolean(),
  } satisfies Record<keyof DuelRoomState, unknown>,
  "DuelState",
);
export type DuelState = SchemaType<typeof DuelState>;

export function mirrorBout(state: DuelState, { referee }: RoomController): void {
  const { match } = referee;
  state.tick = referee.tick;
  state.state = match.state;
  state.line = match.line;
  state.winner = match.winner ?? "";
  state.reason = match.state === "over" ? match.reason : "";
  state.announce = match.announce;
  state.fxEvent = match.fxEvent;
  state.fxSeq = match.fxSeq;
  for (const seat of SEATS) {
    const shown = state[seat];
    const fencer = match[seat];
    shown.x = fencer.x;
    shown.action = fencer.action;
    shown.phase = fencer.phase;
    shown.phaseTicks = fencer.phaseTicks;
    shown.riposteTicks = fencer.riposteTicks;
    shown.touches = fencer.touches;
  }
}

export function mirrorRoom(state: DuelState, controller: RoomController): void {
  const { roster } = controller;
  state.stage = controller.stage;
  state.neighbour = roster.bots.rival ?? "";
  state.spectators = roster.spectators.length;
  state.countdown = controller.countdown;
  state.replayStatus = controller.replayStatus;
  state.replayId = controller.replayId;
  state.shared = controller.shared;
  state.notice = controller.notice;
  state.warmUp = controller.warmUp.isOn;
  state.lastBout = controller.lastBout;
  for (const seat of SEATS) {
    const shown = state[seat];
    const occupant = roster.occupant(seat);
    shown.sessionId = roster[seat]?.sessionId ?? "";
    shown.name = roster[seat]?.name ?? "";
    shown.taken = occupant !== null;
    shown.connected = occupant?.present ?? false;
    shown.ready = occupant?.ready ?? false;
    shown.wins = roster.wins[seat];
  }
  while (state.queue.length > roster.queue.length) state.queue.pop();
  roster.queue.forEach(({ sessionId, name }, at) => {
    const shown = state.queue[at];
    if (shown) shown.assign({ sessionId, name });
    else state.queue.push(new Challenger({ sessionId, name }));
  });
}
