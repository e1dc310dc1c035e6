import { STOCK_ENGINE } from "../bots/engine/engine.ts";
import { Random } from "../duel/random.ts";
import { Playback, type Recording } from "../duel/recording.ts";
import type { Rules } from "../duel/rules.ts";
import { Simulation } from "../duel/simulation.ts";
import { type Intent, otherSeat, SEATS, type Seat, TICK_RATE } from "../duel/terms.ts";
import type { Doubt } from "./doubts.ts";
import { Understudy } from "./understudy.ts";

/** A playout goes on for at least this long after the doubt, and stops once the blades are quiet, or at the latest. */
const HORIZON_TICKS = { least: TICK_RATE / 2, most: 4 * TICK_RATE };

/** A position, with all that both seats have seen on the way to it. */
class Scene {
  readonly match: Simulation;
  readonly player: Understudy;
  readonly rival: Understudy;

  constructor(rules: Rules, match = new Simulation(rules)) {
    this.match = match;
    this.player = new Understudy("player", rules);
    this.rival = new Understudy("rival", rules);
  }

  copyFrom(other: Scene): this {
    this.match.copyFrom(other.match);
    this.match.exchanges.length = 0;
    for (const seat of SEATS) this[seat].copyFrom(other[seat]);
    return this;
  }
}

const isQuiet = ({ player, rival }: Simulation): boolean =>
  player.isFree() && rival.isFree() && player.riposteTicks + rival.riposteTicks === 0;

/**
 * Finds what a doubt cost by playing it out many times, with and without it. Each playout starts from the last
 * position that the fencer could have seen, and the engine fences for the foe from there. So what the foe really
 * did next, and how the guess fell out, play no part.
 */
export class Trial {
  readonly doubt: Doubt;
  /** The fencer's own intents, from the start until the doubt's last tick. */
  readonly intents: Intent[] = [];
  private readonly seat: Seat;
  private readonly start: Scene;
  private readonly scratch: Scene;
  private playouts = 0;
  private lostPosts = 0;

  constructor(doubt: Doubt, seat: Seat, start: Scene, scratch: Scene) {
    this.doubt = doubt;
    this.seat = seat;
    this.start = start;
    this.scratch = scratch;
  }

  /** The mean loss so far. */
  get posts(): number {
    return this.lostPosts / Math.max(1, this.playouts);
  }

  playUpTo(playouts: number): void {
    const { tick, lastTick } = this.doubt;
    for (; this.playouts < playouts; this.playouts++)
      this.lostPosts += this.playOut(tick) - this.playOut(lastTick + 1);
  }

  /** The posts won when the engine takes the fencer's place on this tick. The foe has the same luck either way. */
  private playOut(handoverTick: number): number {
    const { seat, intents, doubt } = this;
    const scene = this.scratch.copyFrom(this.start);
    const { match } = scene;
    const foe = otherSeat(seat);
    const { tick: startTick, postsDriven } = match;
    const seed = new Random(doubt.tick * 1000 + this.playouts).nextSeed();
    scene[seat].random.state = seed | 0;
    scene[foe].random.state = ~seed;
    const asked: Partial<Record<Seat, Intent>> = { player: undefined, rival: undefined };
    for (
      let after = startTick - doubt.lastTick;
      after < HORIZON_TICKS.most && match.state !== "over";
      after++
    ) {
      const own = match.tick < handoverTick && intents[match.tick - startTick];
      asked[seat] = own ? scene[seat].watch(match).follow(own) : scene[seat].next(match);
      asked[foe] = scene[foe].next(match);
      match.step(asked);
      if (match.postsDriven > postsDriven)
        return match.lastTouch === seat ? match.lastPosts : -match.lastPosts;
      if (after >= HORIZON_TICKS.least && isQuiet(match)) break;
    }
    return (scene[seat].expectation() - scene[foe].expectation()) / 2;
  }
}

/** Sets up a trial of each doubt, which must be in order of time. */
export function trialsOf(recording: Recording, seat: Seat, doubts: readonly Doubt[]): Trial[] {
  const { rules } = recording;
  const playback = new Playback(recording);
  const { match } = playback;
  const real = new Scene(rules, match);
  const scratch = new Scene(rules);
  const trials: Trial[] = [];
  const follow = (intents: Readonly<Record<Seat, Intent>>) => {
    let doubt = doubts[trials.length];
    for (; doubt && match.tick > doubt.tick - STOCK_ENGINE.reactionTicks; doubt = doubts[trials.length])
      trials.push(new Trial(doubt, seat, new Scene(rules).copyFrom(real), scratch));
    for (const trial of trials)
      if (match.tick <= trial.doubt.lastTick) trial.intents.push({ ...intents[seat] });
    for (const one of SEATS) real[one].watch(match).follow(intents[one]);
  };
  while (playback.step(follow));
  return trials;
}
