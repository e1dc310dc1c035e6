import type { Fencer } from "../duel/fencer.ts";
import { DuelMatch, type Intents } from "../duel/match.ts";
import { Random } from "../duel/random.ts";
import { type Exchange, type Seat, TICK_RATE } from "../duel/terms.ts";
import { STOCK_TUNING, type Tuning } from "../duel/tuning.ts";
import { type Entrant, seatEntrant } from "./contestants.ts";

/** A bout still going after this long is given up as stalled: two statues never finish. */
export const STALL_SECONDS = 900;

export interface Pairing {
  player: Entrant;
  rival: Entrant;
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
  /** Parries thrown. Attacks are all in `exchanges`, but for those cut short by a touch. */
  parries: Record<Seat, number>;
}

/** Scrambled twice over, so that neighbouring seeds and bout numbers share no run of chance. */
function seedsOf(seed: number, bout: number): [player: number, rival: number] {
  const draw = (random: Random) => Math.floor(random.next() * 0x1_0000_0000);
  const random = new Random(draw(new Random(draw(new Random(seed)) + bout)));
  return [draw(random), draw(random)];
}

const beginsParry = ({ action, phase, phaseTicks }: Fencer): boolean =>
  action === "parry" && phase === "windup" && phaseTicks === 0;

/** Plays bout number `bout` of a pairing. The same pairing and number always give the same bout. */
export function playBout({ player, rival, seed, tuning = STOCK_TUNING }: Pairing, bout: number): BoutResult {
  const [playerSeed, rivalSeed] = seedsOf(seed, bout);
  const left = seatEntrant(player, "player", playerSeed, tuning);
  const right = seatEntrant(rival, "rival", rivalSeed, tuning);
  const match = new DuelMatch({ tuning });
  const intents: Intents = { player: undefined, rival: undefined };
  const parries = { player: 0, rival: 0 };
  while (match.state !== "over" && match.tick < STALL_SECONDS * TICK_RATE) {
    intents.player = left.next(match);
    intents.rival = right.next(match);
    match.step(intents);
    if (beginsParry(match.player)) parries.player++;
    if (beginsParry(match.rival)) parries.rival++;
  }
  const { winner, tick: ticks, matchClock: seconds, exchanges } = match;
  return { winner, ticks, seconds, exchanges, parries };
}
