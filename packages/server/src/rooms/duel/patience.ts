/** How long a room waits for things, in milliseconds. The protocol page states each of these. */
export const PATIENCE = {
  /** For whoever created it to open a socket. */
  neverJoined: 30_000,
  /** For a second fencer. */
  invite: 15 * 60_000,
  /** For a probe's echo, before its fencer counts as away. */
  silence: 2500,
  /** The same in a solo bout, where a needless pause holds nobody up. */
  soloSilence: 1200,
  /** For a fencer who is away, added up over one bout. Then he forfeits. */
  away: 45_000,
  /** For a fencer's stroke and its answer to play out before the bout pauses: at least, and at most. */
  beforePause: 300,
  calm: 3000,
  /** For either fencer to do anything: until the warning, and until the room closes. */
  idleWarning: 30_000,
  idle: 60_000,
  /** For a bout to end. */
  bout: 30 * 60_000,
  /** From the result, or from the challenge if that is later, until the challenger sits down: at least, and at most. */
  beforeChallenger: 4000,
  challenger: 15_000,
  /** For a rematch, and the same when everybody has gone. */
  rematch: 10 * 60_000,
  deserted: 2 * 60_000,
} as const;

/** A fencer who drops more often than this in one bout is not waited for, unless by a neighbour: it goes on without him. */
export const MAX_PAUSES = 3;

export const MAX_SPECTATORS = 250;
