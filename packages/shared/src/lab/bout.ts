import { STOCK_TUNING, type Tuning } from "../bots/tuning.ts";
import type { Fencer } from "../duel/fencer.ts";
import { Random } from "../duel/random.ts";
import { Simulation } from "../duel/simulation.ts";
import { type Exchange, type Seat, TICK_RATE } from "../duel/terms.ts";
import { botOf, type Contestant } from "./contestants.ts";

/** A bout is given up as stalled after this long without a touch, or this long in all: two statues never finish. */
export const STALL_SECONDS = 300;
const LONGEST_SECONDS = 7200;

/** A riposte is counted apart from the plain stroke that it quickens. */
export const STROKE_KINDS = ["thrust", "sweep", "lunge", "riposte", "parry"] as const;
export type StrokeKind = (typeof STROKE_KINDS)[number];

export interface Pairing {
  player: Contestant;
  rival: Contestant;
  seed: number;
  tuning?: Tuning;
}

export interface BoutResult {
  /** Null if the bout stalled. */
  winner: Seat | null;
  /** Every step, the first salute included, and the seconds on the match clock. */
  ticks: number;
  seconds: number;
  exchanges: readonly Exchange[];
  /** Strokes begun, those that a touch cut short included. */
  thrown: Record<Seat, Record<StrokeKind, number>>;
}

/** Scrambled twice over, so that neighbouring seeds and bout numbers share no run of chance. */
function seedsOf(seed: number, bout: number): [player: number, rival: number] {
  const random = new Random(new Random(new Random(seed).nextSeed() + bout).nextSeed());
  return [random.nextSeed(), random.nextSeed()];
}

class StrokeCount {
  readonly thrown = { thrust: 0, sweep: 0, lunge: 0, riposte: 0, parry: 0 };
  private wasParrying = false;
  private riposteTicks = 0;

  note({ action, phase, phaseTicks, ripostePending, riposteTicks }: Fencer): void {
    if (action !== "" && phase === "windup" && phaseTicks === 0)
      this.thrown[ripostePending ? "riposte" : action]++;
    // A parry that stops a blade on its first tick is over before it can be seen.
    else if (riposteTicks > this.riposteTicks && !this.wasParrying) this.thrown.parry++;
    this.wasParrying = action === "parry" && phase !== "recover";
    this.riposteTicks = riposteTicks;
  }
}

const isStalled = ({ state, stateTicks, tick }: Simulation): boolean =>
  state === "fence" && (stateTicks >= STALL_SECONDS * TICK_RATE || tick >= LONGEST_SECONDS * TICK_RATE);

/** Plays bout number `bout` of a pairing. The same pairing and number always give the same bout. */
export function playBout({ player, rival, seed, tuning = STOCK_TUNING }: Pairing, bout: number): BoutResult {
  const [playerSeed, rivalSeed] = seedsOf(seed, bout);
  const match = new Simulation(tuning);
  match.seat("player", botOf(player).controller({ seat: "player", seed: playerSeed, tuning }));
  match.seat("rival", botOf(rival).controller({ seat: "rival", seed: rivalSeed, tuning }));
  const leftCount = new StrokeCount();
  const rightCount = new StrokeCount();
  while (match.state !== "over" && !isStalled(match)) {
    match.step();
    leftCount.note(match.player);
    rightCount.note(match.rival);
  }
  const { winner, tick: ticks, matchClock: seconds, exchanges } = match;
  return {
    winner,
    ticks,
    seconds,
    exchanges,
    thrown: { player: leftCount.thrown, rival: rightCount.thrown },
  };
}
