import { TICK_MS } from "../duel/terms.ts";

/** Room for jitter, on top of a fencer's one-way time. It is the whole allowance of one who has not been measured. */
export const MIN_ALLOWANCE_TICKS = 2;
/** No stamp counts as older than this, whatever the ping. It is all that faking a slow link can gain. */
export const MAX_ALLOWANCE_TICKS = 8;
/** How far ahead of the shared clock a very distant fencer may play. */
export const MAX_LEAD_TICKS = 12;

const PROBE_EVERY_MS = 1000;
const WINDOW = 5;
const LEAD_MARGIN_MS = 10;

/** The server's measure of one link. One probe is out at a time, so an echo needs no payload to be matched. */
export class LinkMeter {
  allowanceTicks = MIN_ALLOWANCE_TICKS;
  /** Where the allowance cannot cover the link, the client plays this much early so that its stamps still hold. */
  leadMs = 0;
  lastRttMs = -1;

  private readonly recent: number[] = [];
  private sentMs = 0;
  private awaited = false;

  /**
   * The first few probes follow one another at once, so that a link is known before the first allez.
   * The rest keep to the room's whole seconds, so that a server's probes stay spread out after a stall.
   */
  isDue(nowMs: number): boolean {
    return !this.awaited && (this.recent.length < WINDOW || this.sentMs < nowMs - (nowMs % PROBE_EVERY_MS));
  }

  probed(nowMs: number): void {
    this.sentMs = nowMs;
    this.awaited = true;
  }

  /** False if no probe was out. */
  echoed(nowMs: number): boolean {
    if (!this.awaited) return false;
    this.awaited = false;
    this.lastRttMs = nowMs - this.sentMs;
    if (this.recent.push(this.lastRttMs) > WINDOW) this.recent.shift();
    // The median shrugs off a stall, and follows a lasting change within three probes.
    const oneWayMs = (this.recent.toSorted((a, b) => a - b)[(this.recent.length - 1) >> 1] ?? 0) / 2;
    this.allowanceTicks = Math.min(MAX_ALLOWANCE_TICKS, Math.round(oneWayMs / TICK_MS) + MIN_ALLOWANCE_TICKS);
    const uncoveredMs = oneWayMs + LEAD_MARGIN_MS - MAX_ALLOWANCE_TICKS * TICK_MS;
    this.leadMs = Math.round(Math.min(Math.max(0, uncoveredMs), MAX_LEAD_TICKS * TICK_MS));
    return true;
  }

  /** How long the probe that is out has gone unanswered. */
  silenceMs(nowMs: number): number {
    return this.awaited ? nowMs - this.sentMs : 0;
  }
}
