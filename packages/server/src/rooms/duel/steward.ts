import { TICK_MS } from "@hedgerow/shared/duel";
import type { ListedBout } from "@hedgerow/shared/protocol";
import type { Ticker, Ticking } from "../../ticker.ts";
import type { Guest } from "./guest.ts";
import type { Meeting } from "./meeting.ts";
import { obey } from "./messages.ts";
import { type DuelState, mirrorBout, mirrorCompany } from "./state.ts";

/** While a client that does not simulate is in the room, the schema is patched on every event, and this often. */
const PATCH_EVERY_TICKS = 3;
/** Comings and goings are gathered into one patch for this long. */
const COMPANY_EVERY_MS = 50;

export interface Outlets {
  state: DuelState;
  patch(): void;
  /** Only for a room that is listed. Null takes it off the list. */
  list: ((bout: Omit<ListedBout, "code"> | null) => void) | null;
  fail(error: unknown): void;
}

/**
 * Gives a meeting its time and its messages, and publishes what changes. This is the hot path, kept apart from the
 * Colyseus room because that object redefines its own properties, which makes every field of it slow to reach.
 */
export class Steward implements Ticking {
  private readonly meeting: Meeting;
  private readonly ticker: Ticker;
  private readonly outlets: Outlets;
  /** On a tick of the process's timer, so that the room's ticks fall on its ticks. */
  private readonly epochMs: number;
  private companyMs = Number.NEGATIVE_INFINITY;
  private listedPosts = 0;

  constructor(meeting: Meeting, ticker: Ticker, outlets: Outlets) {
    this.meeting = meeting;
    this.ticker = ticker;
    this.outlets = outlets;
    this.epochMs = Math.floor(ticker.now() / TICK_MS) * TICK_MS;
  }

  /** The room's shared clock. */
  now(): number {
    return this.ticker.now() - this.epochMs;
  }

  hear(guest: Guest | undefined, type: string | number, message: unknown): void {
    const reason = guest && obey(this.meeting, guest, type, message, this.now());
    if (reason) guest.wire?.send("refused", { type: String(type).slice(0, 32), reason });
  }

  tick(processMs: number): void {
    const { meeting } = this;
    const nowMs = processMs - this.epochMs;
    if (nowMs < meeting.wakeMs && !meeting.changed) return;
    try {
      meeting.tick(nowMs);
      this.publish(nowMs);
    } catch (error) {
      this.outlets.fail(error);
    }
  }

  show(): void {
    const { meeting, outlets } = this;
    meeting.changed = false;
    mirrorCompany(outlets.state, meeting);
    mirrorBout(outlets.state, meeting);
    outlets.patch();
    this.list();
  }

  private publish(nowMs: number): void {
    const { meeting, outlets } = this;
    const { match, tick } = meeting.referee;
    if (meeting.changed && nowMs - this.companyMs >= COMPANY_EVERY_MS) {
      this.companyMs = nowMs;
      this.show();
    } else if (meeting.feed.plain.length > 0) {
      if (match.fxSeq === outlets.state.fxSeq && tick - outlets.state.tick < PATCH_EVERY_TICKS) return;
      mirrorBout(outlets.state, meeting);
      outlets.patch();
    }
    if (match.postsDriven !== this.listedPosts) this.list();
  }

  private list(): void {
    const { referee, feed, seating, isLive } = this.meeting;
    const { playerTouches, rivalTouches, postsDriven } = referee.match;
    this.listedPosts = postsDriven;
    this.outlets.list?.(
      isLive ? { ...feed.names, playerTouches, rivalTouches, spectators: seating.spectators.length } : null,
    );
  }
}
