import { type Bot, type Engine, neighbourBot, type Tuning } from "@hedgerow/shared/bots";
import type { Seat } from "@hedgerow/shared/duel";
import { type Format, WINNER_STAYS_ON_MS, winnerStaysOn } from "@hedgerow/shared/format";
import { TIMEOUTS_MS } from "./limits.ts";
import type { DuelOptions } from "./options.ts";

/** What kind of room this is. Only the server makes one, and it never changes. */
export interface RoomSpec {
  seats: Record<Seat, "anyone" | Bot>;
  tuning: Tuning;
  format: Format;
  /** Shown in the list of bouts. Such a room is made for strangers, so it does not wait long for people who have gone. */
  listed: boolean;
  /** Nobody else may come in until its fencer shares it. */
  private: boolean;
  /** A newcomer's first bout is preceded by a warm-up. Only between friends: a stranger came for a bout. */
  warmsUp: boolean;
  /** How long its code is good for, until somebody takes it up. 0 if it is no invitation. */
  invitationMs: number;
  /** How long it waits for its first visitor. */
  neverJoinedMs: number;
}

/** The room that the server grants to a client's request. */
export function specFor(
  { neighbour, listed }: Pick<DuelOptions, "neighbour" | "listed">,
  tuning: Tuning,
  engine?: Engine,
): RoomSpec {
  return {
    seats: { player: "anyone", rival: neighbour ? neighbourBot(neighbour, engine) : "anyone" },
    tuning,
    format: winnerStaysOn(),
    listed,
    private: neighbour !== undefined && !listed,
    warmsUp: !neighbour && !listed,
    invitationMs: neighbour || listed ? 0 : WINNER_STAYS_ON_MS.invite,
    neverJoinedMs: TIMEOUTS_MS.neverJoined,
  };
}

/** An invitation that a restart closed. A preview may have reopened it, so it waits out its time even if nobody comes in. */
export const reopenedSpec = (leftMs: number, tuning: Tuning): RoomSpec => ({
  ...specFor({ listed: false }, tuning),
  format: winnerStaysOn({ ...WINNER_STAYS_ON_MS, invite: leftMs }),
  invitationMs: leftMs,
  neverJoinedMs: leftMs,
});
