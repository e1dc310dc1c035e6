import { Playback, type Recording } from "../duel/recording.ts";
import { type Seat, TICK_RATE } from "../duel/terms.ts";
import { chanceOfWinning, standingOf } from "./chance.ts";

/** The left-hand fencer's chance of winning, from this tick until the next point's. */
export interface ChancePoint {
  tick: number;
  chance: number;
}

/** Between touches only the clock moves the chance, and it does so faster as it runs out. */
const CLOCK_STEPS = { usualTicks: 10 * TICK_RATE, lateTicks: TICK_RATE, lateFromTicks: 30 * TICK_RATE };

/**
 * A point at the start, at each touch and as the clock runs. A bout that the fencing decided ends on 0 or 1. After
 * a forfeit or no contest, the last point is the chance when the fencing stopped.
 */
export function chanceCurve(recording: Recording): ChancePoint[] {
  const playback = new Playback(recording);
  const { match } = playback;
  const pointNow = () => ({ tick: match.tick, chance: chanceOfWinning(standingOf(match), recording.rules) });
  const points = [pointNow()];
  let postsDriven = 0;
  while (match.tick < recording.ticks && playback.step()) {
    const { tick, state, ticksLeft } = match;
    const stepTicks = ticksLeft > CLOCK_STEPS.lateFromTicks ? CLOCK_STEPS.usualTicks : CLOCK_STEPS.lateTicks;
    const hasClockMoved = ticksLeft > 0 && Number.isFinite(ticksLeft) && tick % stepTicks === 0;
    if (state === "over") points.push({ tick, chance: match.winner === "player" ? 1 : 0 });
    else if (match.postsDriven !== postsDriven || hasClockMoved) points.push(pointNow());
    postsDriven = match.postsDriven;
  }
  return points;
}

export const chanceAt = (curve: readonly ChancePoint[], tick: number): number =>
  curve.findLast((point) => point.tick <= tick)?.chance ?? 0.5;

/** A point's chance, from either side. */
export const chanceFor = (seat: Seat, chance: number): number => (seat === "player" ? chance : 1 - chance);
