import { type Seat, TICK_MS } from "@hedgerow/shared/duel";
import type { Referee } from "@hedgerow/shared/netcode";
import { MAX_PAUSES, TIMEOUTS_MS } from "./limits.ts";
import type { Participant } from "./participant.ts";
import type { Roster } from "./roster.ts";

/** What a bout in progress must do about the people in it. `countdownMs` is 0 when no countdown is to be shown. */
export type Ruling =
  | { kind: "continue" | "pause"; countdownMs: number }
  | { kind: "resume" | "close" }
  | { kind: "forfeit"; seat: Seat };

/** A room's presence rules: who is away or idle, for how long, and what follows from it. */
export class Attendance {
  /** When `update` last ran. */
  updatedMs = 0;

  private readonly roster: Roster;
  private readonly referee: Referee;
  private visited = false;
  /** The fencer who is away, or of two the one who has been away longer. */
  private absent: Participant | undefined;
  /** The last times at which a fencer pressed something, anybody was connected, and no fencer was away. */
  private activeMs = 0;
  private attendedMs = 0;
  private bothPresentMs = 0;

  constructor(roster: Roster, referee: Referee) {
    this.roster = roster;
    this.referee = referee;
  }

  noteActivity(nowMs: number): void {
    this.activeMs = nowMs;
  }

  /** Notes who is there, and charges the time away during a bout. True if a fencer has just fallen silent. */
  update(nowMs: number, inBout: boolean): boolean {
    const { roster } = this;
    // Capped, so that a stall of the server is not charged to a fencer.
    const elapsedMs = Math.min(nowMs - this.updatedMs, TIMEOUTS_MS.silence);
    const silenceMs = roster.isSolo ? TIMEOUTS_MS.soloSilence : TIMEOUTS_MS.silence;
    let fellSilent = false;
    this.updatedMs = nowMs;
    this.visited ||= !roster.isEmpty;
    this.absent = undefined;
    for (const fencer of roster.fencers()) {
      if (fencer.present && fencer.meter.silenceMs(nowMs) > silenceMs) {
        fencer.silent = true;
        fellSilent = true;
      }
      if (fencer.connected) this.attendedMs = nowMs;
      if (fencer.present) continue;
      if (inBout) fencer.awayMs += elapsedMs;
      if (!this.absent || fencer.awayMs > this.absent.awayMs) this.absent = fencer;
    }
    if (roster.spectators.length > 0) this.attendedMs = nowMs;
    if (!this.absent) this.bothPresentMs = nowMs;
    return fellSilent;
  }

  /** Call after `update`, during a bout. */
  rule(nowMs: number, paused: boolean): Ruling {
    if (this.absent) return this.ruleOnAbsence(this.absent, nowMs, paused);
    return paused ? { kind: "resume" } : this.ruleOnIdleness(nowMs);
  }

  /** Call after `update`, between bouts. `awaitsReturn` keeps the room open while its people are disconnected. */
  isAbandoned(nowMs: number, awaitsReturn: boolean): boolean {
    if (!this.visited) return nowMs >= TIMEOUTS_MS.neverJoined;
    return this.roster.isEmpty || (!awaitsReturn && nowMs - this.attendedMs >= TIMEOUTS_MS.deserted);
  }

  private ruleOnAbsence(absent: Participant, nowMs: number, paused: boolean): Ruling {
    const countdownMs = TIMEOUTS_MS.away - absent.awayMs;
    if (absent.seat && countdownMs <= 0) return { kind: "forfeit", seat: absent.seat };
    if (paused) return { kind: "continue", countdownMs };
    const goneMs = nowMs - this.bothPresentMs;
    const settled =
      goneMs >= TIMEOUTS_MS.calm || (goneMs >= TIMEOUTS_MS.beforePause && this.referee.isCalm());
    if (!settled) return { kind: "continue", countdownMs: 0 };
    if (absent.pauses >= MAX_PAUSES && !this.roster.isSolo) return { kind: "continue", countdownMs };
    absent.pauses++;
    return { kind: "pause", countdownMs };
  }

  private ruleOnIdleness(nowMs: number): Ruling {
    // A bot ends a solo bout by itself.
    const idleMs = this.roster.isSolo ? 0 : nowMs - this.activeMs;
    const leftMs = Math.min(TIMEOUTS_MS.idle - idleMs, TIMEOUTS_MS.bout - this.referee.match.tick * TICK_MS);
    if (leftMs <= 0) return { kind: "close" };
    return {
      kind: "continue",
      countdownMs: leftMs <= TIMEOUTS_MS.idle - TIMEOUTS_MS.idleWarning ? leftMs : 0,
    };
  }
}
