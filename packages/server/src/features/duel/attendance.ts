import { type Seat, TICK_MS } from "@hedgerow/shared/duel";
import type { Referee } from "@hedgerow/shared/netcode";
import { MAX_PAUSES, TIMEOUTS_MS } from "./limits.ts";
import type { Participant } from "./participant.ts";
import type { Roster } from "./roster.ts";

/** What a bout in progress must do about the people in it. `countdownMs` is 0 when no countdown is to be shown. */
export type Ruling =
  | { kind: "continue" | "pause"; countdownMs: number }
  | { kind: "resume" }
  /** Both fencers are gone, or neither will fence. */
  | { kind: "abandon"; idle: boolean }
  | { kind: "forfeit"; seat: Seat };

/** A room's presence rules: who is away or idle, for how long, and what follows from it. */
export class Attendance {
  /** When `update` last ran. */
  updatedMs = 0;

  private readonly roster: Roster;
  private readonly referee: Referee;
  private visited = false;
  private absent: Participant[] = [];
  private bothAwayMs = 0;
  /** The last times at which a fencer pressed something, anybody was connected, and no fencer was away. */
  private activeMs = 0;
  private attendedMs = 0;
  private bothPresentMs = 0;

  constructor(roster: Roster, referee: Referee) {
    this.roster = roster;
    this.referee = referee;
  }

  beginBout(): void {
    this.bothAwayMs = 0;
    for (const fencer of this.roster.fencers()) {
      fencer.awayMs = 0;
      fencer.pauses = 0;
    }
  }

  noteActivity(nowMs: number): void {
    this.activeMs = nowMs;
  }

  /** Notes who is there, and charges the time away during a bout. True if the roster has changed. */
  update(nowMs: number, inBout: boolean): boolean {
    const { roster } = this;
    // Capped, so that a stall of the server is not charged to a fencer.
    const elapsedMs = Math.min(nowMs - this.updatedMs, TIMEOUTS_MS.silence);
    const silenceMs = roster.isSolo ? TIMEOUTS_MS.soloSilence : TIMEOUTS_MS.silence;
    let changed = false;
    this.updatedMs = nowMs;
    this.visited ||= !roster.isEmpty;
    // Whoever was away at the last update has been away since. Time when both are counts against neither.
    if (inBout && this.absent.length === 2) this.bothAwayMs += elapsedMs;
    else if (inBout && this.absent[0]) this.absent[0].awayMs += elapsedMs;

    for (const fencer of roster.fencers()) {
      if (fencer.present && fencer.meter.silenceMs(nowMs) > silenceMs) {
        fencer.silent = true;
        changed = true;
      }
      if (fencer.connected) this.attendedMs = nowMs;
    }
    for (const lapsed of roster.queue.filter(
      (one) => !one.connected && nowMs - one.droppedMs >= TIMEOUTS_MS.queuePlace,
    )) {
      roster.remove(lapsed);
      changed = true;
    }
    if (roster.spectators.length > 0) this.attendedMs = nowMs;
    this.absent = roster.fencers().filter((fencer) => !fencer.present);
    if (this.absent.length === 0) this.bothPresentMs = nowMs;
    return changed;
  }

  /** Call after `update`, during a bout. */
  rule(nowMs: number, paused: boolean): Ruling {
    if (this.absent.length > 0) return this.ruleOnAbsence(nowMs, paused);
    return paused ? { kind: "resume" } : this.ruleOnIdleness(nowMs);
  }

  /** Call after `update`, between bouts. `awaitsReturn` keeps the room open while its people are disconnected. */
  isAbandoned(nowMs: number, awaitsReturn: boolean, neverJoinedMs: number): boolean {
    if (!this.visited) return nowMs >= neverJoinedMs;
    return this.roster.isEmpty || (!awaitsReturn && nowMs - this.attendedMs >= TIMEOUTS_MS.deserted);
  }

  private ruleOnAbsence(nowMs: number, paused: boolean): Ruling {
    const { absent } = this;
    const alone = absent.length === 1 ? absent[0] : undefined;
    const countdownMs = alone ? TIMEOUTS_MS.away - alone.awayMs : TIMEOUTS_MS.bothAway - this.bothAwayMs;
    if (countdownMs <= 0)
      return alone?.seat ? { kind: "forfeit", seat: alone.seat } : { kind: "abandon", idle: false };
    if (paused) return { kind: "continue", countdownMs };
    const goneMs = nowMs - this.bothPresentMs;
    const settled =
      goneMs >= TIMEOUTS_MS.calm || (goneMs >= TIMEOUTS_MS.beforePause && this.referee.isCalm());
    if (!settled) return { kind: "continue", countdownMs: 0 };
    if (alone && !this.roster.isSolo && alone.pauses++ >= MAX_PAUSES)
      return { kind: "continue", countdownMs };
    return { kind: "pause", countdownMs };
  }

  private ruleOnIdleness(nowMs: number): Ruling {
    // A bot ends a solo bout by itself.
    const idleMs = this.roster.isSolo ? 0 : nowMs - this.activeMs;
    const leftMs = Math.min(TIMEOUTS_MS.idle - idleMs, TIMEOUTS_MS.bout - this.referee.match.tick * TICK_MS);
    if (leftMs <= 0) return { kind: "abandon", idle: true };
    return {
      kind: "continue",
      countdownMs: leftMs <= TIMEOUTS_MS.idle - TIMEOUTS_MS.idleWarning ? leftMs : 0,
    };
  }
}
