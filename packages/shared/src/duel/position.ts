import type { Fencer } from "./fencer.ts";
import {
  ACTION_NAMES,
  ANNOUNCEMENTS,
  type Announcement,
  MATCH_STATES,
  type MatchState,
  PHASES,
  SEATS,
  type Seat,
} from "./terms.ts";

/**
 * A match's position as a flat list of numbers. Replays store its checksum, so the order and the meaning of
 * these numbers are part of the replay format. Counters that run on across restarts are left out.
 */
export type Position = number[];

/** The fields of a `Simulation` that make up its position. */
interface Positioned extends Record<Seat, Fencer> {
  state: MatchState;
  tick: number;
  stateTicks: number;
  clockTicks: number;
  line: number;
  winner: Seat | null;
  lastTouch: Seat | null;
  announce: Announcement;
  lastPosts: number;
  postsDriven: number;
  lastDrive: number;
}

const codeOf = (list: readonly string[], value: string | null): number => list.indexOf(value ?? "");

function fencerNumbers(fencer: Fencer): Position {
  return [
    fencer.x,
    codeOf(ACTION_NAMES, fencer.action),
    codeOf(PHASES, fencer.phase),
    fencer.phaseTicks,
    fencer.riposteTicks,
    Number(fencer.ripostePending),
    Number(fencer.whiffed),
    Number(fencer.contacted),
    Number(fencer.frozen),
    fencer.touches,
    fencer.recoilLeft,
    codeOf(ACTION_NAMES, fencer.buffered),
    fencer.bufferTicks,
  ];
}

function loadFencer(fencer: Fencer, next: () => number): void {
  fencer.x = next();
  fencer.action = ACTION_NAMES[next()] ?? "";
  fencer.phase = PHASES[next()] ?? "guard";
  fencer.phaseTicks = next();
  fencer.riposteTicks = next();
  fencer.ripostePending = next() === 1;
  fencer.whiffed = next() === 1;
  fencer.contacted = next() === 1;
  fencer.frozen = next() === 1;
  fencer.touches = next();
  fencer.recoilLeft = next();
  fencer.buffered = ACTION_NAMES[next()] ?? "";
  fencer.bufferTicks = next();
}

export function positionOf(match: Positioned): Position {
  return [
    codeOf(MATCH_STATES, match.state),
    match.tick,
    match.stateTicks,
    match.clockTicks,
    match.line,
    codeOf(SEATS, match.winner),
    codeOf(SEATS, match.lastTouch),
    codeOf(ANNOUNCEMENTS, match.announce),
    match.lastPosts,
    match.postsDriven,
    match.lastDrive,
  ].concat(fencerNumbers(match.player), fencerNumbers(match.rival));
}

export function loadPosition(match: Positioned, position: Position): void {
  let at = 0;
  const next = () => position[at++] ?? 0;
  match.state = MATCH_STATES[next()] ?? "salute";
  match.tick = next();
  match.stateTicks = next();
  match.clockTicks = next();
  match.line = next();
  match.winner = SEATS[next()] ?? null;
  match.lastTouch = SEATS[next()] ?? null;
  match.announce = ANNOUNCEMENTS[next()] ?? "salute";
  match.lastPosts = next();
  match.postsDriven = next();
  match.lastDrive = next();
  loadFencer(match.player, next);
  loadFencer(match.rival, next);
}

const bits = new DataView(new ArrayBuffer(8));

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x01000193);
  return product ^ (product >>> 15);
}

/** An unsigned 32-bit hash of every bit of the position. */
export function checksumOf(match: Positioned): number {
  let hash = 0x811c9dc5;
  for (const value of positionOf(match)) {
    // Adding zero turns -0 into 0, as the wire does.
    bits.setFloat64(0, value + 0);
    hash = mix(mix(hash, bits.getInt32(0)), bits.getInt32(4));
  }
  return hash >>> 0;
}
