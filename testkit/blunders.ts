/** Bouts between the lab's bots as recordings, with or without a blunder planted in them. */
import {
  encodeIntent,
  type Fencer,
  HeldIntents,
  type Intent,
  otherSeat,
  Playback,
  type Recording,
  SEATS,
  type Seat,
  Simulation,
  TICK_RATE,
} from "@hedgerow/shared/duel";
import { botOf, type Contestant } from "@hedgerow/shared/lab";

/** A mistake by the stock rules alone. Nothing here asks the engine what it thinks. */
interface Blunder {
  isPossible(me: Fencer, foe: Fencer, gap: number): boolean;
  /** Made on the first tick. The fencer then stands still until `ticks` have passed. */
  commit?: Intent["commit"];
  ticks: number;
}

/** Neither a thrust nor a sweep arrives from here, even on a foe who walks in; the foe's lunge does. */
const isOutOfReach = (me: Fencer, foe: Fencer, gap: number) =>
  me.isFree() && me.riposteTicks === 0 && foe.isFree() && gap > 3.8 && gap < 4.2;

const ticksUntilFree = ({ stroke, phaseTicks }: Fencer) => stroke.recoverTicks - phaseTicks;

export const BLUNDERS = {
  "thrust from out of reach": { isPossible: isOutOfReach, commit: "thrust", ticks: 1 },
  "sweep from out of reach": { isPossible: isOutOfReach, commit: "sweep", ticks: 1 },
  "riposte not taken": {
    isPossible: (me) => me.isFree() && me.riposte === me.rules.RIPOSTE_WINDOW,
    ticks: 2.5 * TICK_RATE,
  },
  "opening not taken": {
    isPossible: (me, foe, gap) =>
      me.isFree() &&
      me.riposteTicks === 0 &&
      foe.whiffed &&
      foe.isOpen() &&
      ticksUntilFree(foe) >= 45 &&
      gap < 2.8,
    ticks: 2.5 * TICK_RATE,
  },
} satisfies Record<string, Blunder>;

export type BlunderName = keyof typeof BLUNDERS;

export interface Plant {
  blunder: BlunderName;
  seat: Seat;
  tick: number;
}

export interface Fixture extends Record<Seat, Contestant> {
  seed: number;
}

/** A bout that outlasts this is called off. */
const LONGEST_TICKS = 600 * TICK_RATE;

/** The same fixture gives the same bout, up to the tick of any plant. */
export function recordBout(fixture: Fixture, plant?: Plant): Recording {
  const match = new Simulation();
  const controllerOf = (seat: Seat) =>
    botOf(fixture[seat]).controller({ seat, seed: fixture.seed * 2 + SEATS.indexOf(seat) });
  const controllers = { player: controllerOf("player"), rival: controllerOf("rival") };
  const held = new HeldIntents();
  const script: number[] = [];
  while (match.state !== "over" && match.tick < LONGEST_TICKS) {
    for (const seat of SEATS) {
      let intent = controllers[seat].next(match);
      if (plant?.seat === seat && match.tick >= plant.tick) {
        const { commit, ticks }: Blunder = BLUNDERS[plant.blunder];
        if (match.tick < plant.tick + ticks) intent = { move: 0, commit };
      }
      if (!intent.commit && intent.move === held[seat].move) continue;
      const code = encodeIntent(seat, intent);
      script.push(match.tick, code);
      held.apply(code);
    }
    held.step(match);
  }
  match.callOff("abandoned");
  const { winner, reason, tick: ticks, tuning: rules } = match;
  return { winner, reason, ticks, rules, script, checksum: match.checksum() };
}

/** The first tick of each spell in which the seat could make this blunder. */
export function occasionsFor(blunder: BlunderName, recording: Recording, seat: Seat): number[] {
  const playback = new Playback(recording);
  const { match } = playback;
  const ticks: number[] = [];
  let wasPossible = false;
  while (playback.step()) {
    const isPossible = BLUNDERS[blunder].isPossible(match[seat], match[otherSeat(seat)], match.gap);
    if (isPossible && !wasPossible) ticks.push(match.tick);
    wasPossible = isPossible;
  }
  return ticks;
}
