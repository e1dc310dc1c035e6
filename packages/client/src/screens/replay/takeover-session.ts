import { type NeighbourKey, neighbourBot, STOCK_TUNING } from "@hedgerow/shared/bots";
import { type Intent, otherSeat, Playback, type Recording, type Seat } from "@hedgerow/shared/duel";
import { LocalSession } from "../../session/local-session.ts";

export interface Takeover {
  tick: number;
  seat: Seat;
  neighbour: NeighbourKey;
  /** Until then the foe fences as recorded, so that a moment comes again. */
  recordedUntil?: number;
}

/** At a bout's last tick there is nothing left to fence, so a takeover there starts from the last salute. */
export function takeoverTick(recording: Recording, tick: number): number {
  if (tick < recording.ticks) return tick;
  const playback = new Playback(recording);
  const { match } = playback;
  let salute = 0;
  while (playback.step()) if (match.state === "salute" && match.stateTicks === 0) salute = match.tick;
  return salute;
}

/** What a seat asked for on each tick from `from`, and before `until`. */
function intentsOf(recording: Recording, seat: Seat, from: number, until: number): Intent[] {
  const playback = new Playback(recording);
  const { match } = playback;
  const intents: Intent[] = [];
  while (
    match.tick < until &&
    playback.step((both) => match.tick >= from && intents.push({ ...both[seat] }))
  );
  return intents;
}

/** The bout as it stood at `tick`, under its own rules, with one seat in your hands and a neighbour in the other. */
export function takeoverSession(
  recording: Recording,
  { tick, seat, neighbour, recordedUntil = 0 }: Takeover,
  seed: number,
): LocalSession {
  const playback = new Playback(recording);
  const { match } = playback;
  const foe = otherSeat(seat);
  const tuning = { ...STOCK_TUNING, ...match.tuning };
  const controller = neighbourBot(neighbour).controller({ seat: foe, seed, tuning });
  // The neighbour watches the bout so far, and so does not begin blind to a blade already on its way.
  while (match.tick < tick) {
    controller.next(match);
    if (!playback.step()) break;
  }
  match.fxQueue.length = 0;
  const recorded = intentsOf(recording, foe, tick, recordedUntil);
  match.seat(foe, {
    next(seen) {
      const own = controller.next(seen);
      return recorded.shift() ?? own;
    },
  });
  const session = new LocalSession({ match, mySeat: seat });
  session.view[foe].neighbour = neighbour;
  return session;
}
