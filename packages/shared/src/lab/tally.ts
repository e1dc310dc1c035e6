import { STOCK_TUNING } from "../bots/tuning.ts";
import { otherSeat, SEATS, type Seat, TICK_RATE } from "../duel/terms.ts";
import { type BoutResult, type Pairing, playBout, STROKE_KINDS, type StrokeKind } from "./bout.ts";
import { mean, quantile, type Share, share } from "./figures.ts";

/** The length, in seconds, that a bout between even fencers should have. */
export const GOOD_SECONDS = { low: 45, high: 120 } as const;

const PATHS_KEPT = 24;

export interface StrokeFigures {
  thrown: number;
  /** Touches scored; for a parry, blades stopped. */
  scored: number;
  parried: number;
  /** Short or crowded. */
  missed: number;
  clashed: number;
}

export interface Spread {
  mean: number;
  least: number;
  p10: number;
  median: number;
  p90: number;
  most: number;
}

export interface Summary {
  bouts: number;
  wins: Record<Seat, Share>;
  stalled: number;
  /** Of the bouts that ended. */
  touches: Spread;
  seconds: Spread;
  goodLength: Share;
  /** Bouts won by the fencer who was first to be driven half-way to their own hedge. */
  comebacks: Share;
  strokes: Record<Seat, Record<StrokeKind, StrokeFigures>>;
}

const spreadOf = (values: readonly number[]): Spread => ({
  mean: mean(values),
  least: quantile(values, 0),
  p10: quantile(values, 0.1),
  median: quantile(values, 0.5),
  p90: quantile(values, 0.9),
  most: quantile(values, 1),
});

const noStrokes = () =>
  Object.fromEntries(
    STROKE_KINDS.map((kind) => [kind, { thrown: 0, scored: 0, parried: 0, missed: 0, clashed: 0 }]),
  ) as Record<StrokeKind, StrokeFigures>;

const COLUMN = {
  TOUCH: "scored",
  PARRIED: "parried",
  CLASH: "clashed",
  SHORT: "missed",
  CROWDED: "missed",
} as const;

/** Adds bouts up as they are played, keeping only a few numbers from each. */
export class Tally {
  readonly lineLimit: number;
  /** One entry for each bout that ended. */
  readonly touches: number[] = [];
  readonly seconds: number[] = [];
  /** Where the line stood after each touch of the first few bouts. */
  readonly paths: { winner: Seat | null; points: { seconds: number; line: number }[] }[] = [];
  ticks = 0;
  private bouts = 0;
  private readonly wins = { player: 0, rival: 0 };
  private comebacks = 0;
  private readonly strokes = { player: noStrokes(), rival: noStrokes() };

  constructor(lineLimit: number) {
    this.lineLimit = lineLimit;
  }

  add({ winner, ticks, seconds, exchanges, thrown }: BoutResult): void {
    this.bouts++;
    this.ticks += ticks;
    for (const seat of SEATS)
      for (const kind of STROKE_KINDS) this.strokes[seat][kind].thrown += thrown[seat][kind];
    for (const { seat, action, riposte, verdict } of exchanges) {
      this.strokes[seat][riposte ? "riposte" : action][COLUMN[verdict]]++;
      if (verdict === "PARRIED") this.strokes[otherSeat(seat)].parry.scored++;
    }
    const touches = exchanges.filter(({ verdict }) => verdict === "TOUCH");
    if (this.paths.length < PATHS_KEPT)
      this.paths.push({
        winner,
        points: touches.map(({ tick, line }) => ({ seconds: tick / TICK_RATE, line })),
      });
    if (!winner) return;
    this.wins[winner]++;
    this.touches.push(touches.length);
    this.seconds.push(seconds);
    if (touches.find(({ line }) => Math.abs(line) >= this.lineLimit / 2)?.seat !== winner) this.comebacks++;
  }

  summary(): Summary {
    const { bouts, wins, seconds } = this;
    const ended = seconds.length;
    const good = seconds.filter((length) => length >= GOOD_SECONDS.low && length <= GOOD_SECONDS.high);
    return {
      bouts,
      wins: { player: share(wins.player, bouts), rival: share(wins.rival, bouts) },
      stalled: bouts - ended,
      touches: spreadOf(this.touches),
      seconds: spreadOf(seconds),
      goodLength: share(good.length, bouts),
      comebacks: share(this.comebacks, ended),
      strokes: this.strokes,
    };
  }
}

/** Plays the first `bouts` bouts of a pairing. */
export function playSeries(pairing: Pairing, bouts: number, onBout?: (played: number) => void): Tally {
  const tally = new Tally((pairing.tuning ?? STOCK_TUNING).LINE_LIMIT);
  for (let bout = 0; bout < bouts; bout++) {
    tally.add(playBout(pairing, bout));
    onBout?.(bout + 1);
  }
  return tally;
}
