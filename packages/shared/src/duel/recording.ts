import { isForfeit, isNoContest, type Result } from "./result.ts";
import type { Rules } from "./rules.ts";
import { Simulation } from "./simulation.ts";
import { ACTION_NAMES, type Intent, type Move, otherSeat, type Seat } from "./terms.ts";

/**
 * An intent of one seat as a number below 30: bit 0 is the seat, and the rest counts moves within commits.
 * The wire and replays both carry these.
 */
export type IntentCode = number;

export function encodeIntent(seat: Seat, { move, commit }: Intent): IntentCode {
  const stroke = commit ? ACTION_NAMES.indexOf(commit) + 1 : 0;
  return (stroke * 3 + move + 1) * 2 + (seat === "rival" ? 1 : 0);
}

export const hasCommit = (code: IntentCode): boolean => code >= 6;

/** What both seats are asking for: moves are held, and a commit lasts for one step. */
export class HeldIntents {
  readonly player: Intent = { move: 0, commit: undefined };
  readonly rival: Intent = { move: 0, commit: undefined };

  /** Of several intents for one step, the last move and the first commit count. */
  apply(code: IntentCode): void {
    const intent = code & 1 ? this.rival : this.player;
    intent.move = (((code >> 1) % 3) - 1) as Move;
    if (hasCommit(code)) intent.commit ??= ACTION_NAMES[Math.floor(code / 6) - 1];
  }

  step(match: Simulation): void {
    match.step(this);
    this.player.commit = undefined;
    this.rival.commit = undefined;
  }

  hold(player: Move, rival: Move): void {
    this.player.move = player;
    this.rival.move = rival;
  }
}

/**
 * In a recording's script: the bout was interrupted here, and taken up with a salute and both fencers standing still.
 * They were put back on their marks in format 1, and since then stay where they are.
 */
export const RESUME_CODES = { onMarks: 30, inPlace: 31 } as const;

/** All that is needed to play a finished bout again. `ticks` is the last `match.tick`. */
export interface Recording extends Result {
  rules: Rules;
  /** Pairs of `match.tick` and a code, in order. Each is applied before the step that leaves that tick. */
  script: number[];
  checksum: number;
}

/** Plays a recording's script into a match of its own, one step at a time. */
export class Playback {
  readonly match: Simulation;
  private readonly recording: Recording;
  private readonly held = new HeldIntents();
  private cursor = 0;

  constructor(recording: Recording) {
    this.recording = recording;
    this.match = new Simulation(recording.rules);
  }

  /**
   * Makes the next step, or the forfeit or calling-off that follows the last. False once there is nothing left to play.
   * `beforeStep` is shown what both seats ask for, while the match still stands as they found it.
   */
  step(beforeStep?: (intents: Readonly<Record<Seat, Intent>>) => void): boolean {
    const { match, held } = this;
    const { script, ticks, winner, reason } = this.recording;
    if (match.state === "over") return false;
    for (; script[this.cursor] === match.tick; this.cursor += 2) {
      const code = script[this.cursor + 1] ?? 0;
      if (code < RESUME_CODES.onMarks) {
        held.apply(code);
        continue;
      }
      held.hold(0, 0);
      if (code === RESUME_CODES.onMarks) match.resume();
      else match.resumeInPlace();
    }
    if (match.tick < ticks) {
      beforeStep?.(held);
      held.step(match);
    } else if (isForfeit(reason) && winner) match.forfeit(otherSeat(winner), reason);
    else if (isNoContest(reason)) match.callOff(reason);
    else return false;
    return true;
  }
}
