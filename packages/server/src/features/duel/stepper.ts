import { TICK_MS } from "@hedgerow/shared/duel";
import { presentTick, type Referee } from "@hedgerow/shared/netcode";
import type { Feed } from "./feed.ts";
import type { Roster } from "./roster.ts";

/** After a stall, a bout gains at most this many steps on each tick of the timer. */
const MAX_STEPS_AT_ONCE = 6;
/** Further behind than this, it does not catch up. */
const MAX_BEHIND_TICKS = 180;
const MAX_REST_TICKS = 12;

/**
 * Keeps the referee trailing the shared clock. Fetching a room from memory costs more than stepping it, so steps that
 * can have no event, and that nobody is waiting for, are left to be made together with the next one that can.
 */
export class Stepper {
  private readonly referee: Referee;
  private readonly roster: Roster;
  private readonly feed: Feed;
  private restTicks = 0;

  constructor(referee: Referee, roster: Roster, feed: Feed) {
    this.referee = referee;
    this.roster = roster;
    this.feed = feed;
  }

  isTooFarBehind(nowMs: number): boolean {
    return presentTick(nowMs) - this.referee.tick > MAX_BEHIND_TICKS;
  }

  /** Makes the steps that are due, and returns the time at which it next has one that cannot wait. */
  catchUp(nowMs: number): number {
    const { referee, roster, feed } = this;
    const trail = Math.max(roster.player?.meter.allowanceTicks ?? 0, roster.rival?.meter.allowanceTicks ?? 0);
    const last = Math.min(presentTick(nowMs) - trail - 1, referee.tick + this.restTicks + MAX_STEPS_AT_ONCE);
    while (referee.tick < last && referee.match.state !== "over") {
      referee.step();
      feed.stepped();
    }
    const isAwaited = roster.isSolo || roster.spectators.length > 0 || feed.plain.length > 0;
    this.restTicks = isAwaited ? 0 : Math.min(MAX_REST_TICKS, referee.uneventfulTicks());
    return (referee.tick + this.restTicks + 1 + trail) * TICK_MS;
  }
}
