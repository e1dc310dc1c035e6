import { FencerAI, type NeighbourKey } from "@hedgerow/shared/ai";
import { type BoutRecord, otherSeat, Playback, type Seat } from "@hedgerow/shared/duel";
import { LocalSession } from "../session/local-session.ts";

export interface Takeover {
  tick: number;
  seat: Seat;
  neighbour: NeighbourKey;
}

/** At a bout's last tick there is nothing left to fence, so that moment stands for its last salute. */
export function takeoverTick(record: BoutRecord, tick: number): number {
  if (tick < record.ticks) return tick;
  const playback = new Playback(record);
  const { match } = playback;
  let salute = 0;
  while (playback.step()) if (match.state === "salute" && match.stateTicks === 0) salute = match.tick;
  return salute;
}

/** The bout as it stood at `tick`, under its own rules, with one seat in your hands and a neighbour in the other. */
export function takeoverSession(
  record: BoutRecord,
  { tick, seat, neighbour }: Takeover,
  seed: number,
): LocalSession {
  const playback = new Playback(record);
  const { match } = playback;
  const foe = otherSeat(seat);
  const ai = new FencerAI({ seat: foe, neighbour, seed, tuning: match.tuning });
  // The neighbour watches the bout so far, and so does not begin blind to a blade already on its way.
  while (match.tick < tick) {
    ai.next(match);
    if (!playback.step()) break;
  }
  match.fxQueue.length = 0;
  const session = new LocalSession({ match, mySeat: seat, others: () => ({ [foe]: ai.next(match) }) });
  session.view[foe].neighbour = neighbour;
  return session;
}
