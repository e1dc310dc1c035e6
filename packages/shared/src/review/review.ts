import { Playback, type Recording } from "../duel/recording.ts";
import { FENCED_REASONS } from "../duel/result.ts";
import type { Rules } from "../duel/rules.ts";
import { type Seat, TICK_RATE } from "../duel/terms.ts";
import { stakeOf, standingOf } from "./chance.ts";
import { type ChancePoint, chanceCurve } from "./curve.ts";
import { decisionsOf } from "./decisions.ts";
import { type Doubt, doubtsIn } from "./doubts.ts";
import { lessonOf, type Moment, momentOf } from "./moment.ts";
import { type Trial, trialsOf } from "./playouts.ts";

export interface Review {
  curve: ChancePoint[];
  /** Each fencer's costliest moments, in the order in which they happened. */
  moments: Record<Seat, Moment[]>;
  /** False after a forfeit or no contest, when the curve stops short of a winner. */
  isDecided: boolean;
}

export const MOST_MOMENTS = 5;
/** Less than this is a matter of taste. */
const LEAST_POSTS = 0.2;
/** Mistakes nearer than this are one story, which the costlier tells. */
const APART_TICKS = TICK_RATE;

/** Bounds the work, however long the bout. */
const MOST_DOUBTS = 80;
/** Every doubt gets a few playouts, and those that seem to matter get more. */
const ROUNDS = [
  { doubts: MOST_DOUBTS, playouts: 5 },
  { doubts: 20, playouts: 18 },
  { doubts: 10, playouts: 48 },
];

const areApart = (one: Doubt, other: Doubt): boolean =>
  Math.max(one.tick - other.lastTick, other.tick - one.lastTick) >= APART_TICKS;

/**
 * The costliest of each lesson, then the next of each, and so on: one habit does not crowd out the rest. The cost is
 * in posts. By the chance of winning, nothing late in a one-sided bout would count, however much it has to teach.
 */
function ranked(trials: readonly Trial[], rules: Rules): Trial[] {
  const counts = new Map<string, number>();
  return trials
    .toSorted((a, b) => b.posts - a.posts)
    .map((trial) => {
      const lesson = lessonOf(trial.doubt, rules);
      const place = counts.get(lesson) ?? 0;
      counts.set(lesson, place + 1);
      return { trial, place };
    })
    .sort((a, b) => a.place - b.place)
    .map(({ trial }) => trial);
}

function costliest(all: Trial[], rules: Rules): Trial[] {
  let trials = all;
  for (const { doubts, playouts } of ROUNDS) {
    trials = ranked(trials, rules).slice(0, doubts);
    for (const trial of trials) trial.playUpTo(playouts);
  }
  const costly = trials.filter(({ posts }) => posts >= LEAST_POSTS).sort((a, b) => b.posts - a.posts);
  const apart: Trial[] = [];
  for (const trial of costly) if (apart.every(({ doubt }) => areApart(trial.doubt, doubt))) apart.push(trial);
  return ranked(apart, rules).slice(0, MOST_MOMENTS);
}

export function momentsOf(recording: Recording, seat: Seat): Moment[] {
  const { rules } = recording;
  const doubts = doubtsIn(decisionsOf(recording, seat), MOST_DOUBTS);
  const playback = new Playback(recording);
  const marked = costliest(trialsOf(recording, seat, doubts), rules)
    .sort((a, b) => a.doubt.tick - b.doubt.tick)
    .map(({ doubt, posts }) => {
      while (playback.match.tick < doubt.tick && playback.step());
      return { doubt, posts, stake: stakeOf(standingOf(playback.match), rules) };
    });
  while (playback.step());
  return marked.map(({ doubt, posts, stake }) => momentOf(doubt, seat, posts, stake, playback.match));
}

export function reviewBout(recording: Recording): Review {
  return {
    curve: chanceCurve(recording),
    moments: { player: momentsOf(recording, "player"), rival: momentsOf(recording, "rival") },
    isDecided: FENCED_REASONS.some((reason) => reason === recording.reason),
  };
}
