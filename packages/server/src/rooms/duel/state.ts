import { type SchemaType, schema, t } from "@colyseus/schema";
import { SEATS } from "@hedgerow/shared/duel";
import type { Meeting } from "./meeting.ts";

// Positions travel as float64: the schema's plain `number` may round to float32, which is not the simulation's value.

const SeatState = schema(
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
  },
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
    player: SeatState,
    rival: SeatState,
    stage: t.string(),
    neighbour: t.string(),
    spectators: t.uint16(),
    queue: t.array(Challenger),
    countdown: t.uint16(),
    replayStatus: t.string(),
    replayId: t.string(),
    lastBout: t.boolean(),
  },
  "DuelState",
);
export type DuelState = SchemaType<typeof DuelState>;

export function mirrorBout(state: DuelState, { referee }: Meeting): void {
  const { match } = referee;
  state.tick = referee.tick;
  state.state = match.state;
  state.line = match.line;
  state.winner = match.winner ?? "";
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

export function mirrorCompany(state: DuelState, meeting: Meeting): void {
  const { seating } = meeting;
  state.stage = meeting.stage;
  state.neighbour = seating.neighbour ?? "";
  state.spectators = seating.spectators.length;
  state.countdown = meeting.countdown;
  state.replayStatus = meeting.replayStatus;
  state.replayId = meeting.replayId;
  state.lastBout = meeting.lastBout;
  for (const seat of SEATS) {
    const shown = state[seat];
    const guest = seating[seat];
    const isNeighbour = seat === "rival" && seating.neighbour !== null;
    shown.sessionId = guest?.sessionId ?? "";
    shown.name = guest?.name ?? "";
    shown.taken = isNeighbour || guest !== null;
    shown.connected = guest?.present ?? isNeighbour;
    shown.ready = guest?.ready ?? isNeighbour;
    shown.wins = guest?.wins ?? (isNeighbour ? seating.neighbourWins : 0);
  }
  while (state.queue.length > seating.queue.length) state.queue.pop();
  seating.queue.forEach(({ sessionId, name }, at) => {
    const shown = state.queue[at];
    if (shown) shown.assign({ sessionId, name });
    else state.queue.push(new Challenger({ sessionId, name }));
  });
}
