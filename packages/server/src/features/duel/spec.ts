import { type Bot, neighbourBot, type Tuning } from "@hedgerow/shared/bots";
import type { Seat } from "@hedgerow/shared/duel";
import { type Format, winnerStaysOn } from "@hedgerow/shared/format";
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
}

/** The room that the server grants to a client's request. */
export function specFor(
  { neighbour, listed }: Pick<DuelOptions, "neighbour" | "listed">,
  tuning: Tuning,
): RoomSpec {
  return {
    seats: { player: "anyone", rival: neighbour ? neighbourBot(neighbour) : "anyone" },
    tuning,
    format: winnerStaysOn(),
    listed,
    private: neighbour !== undefined && !listed,
  };
}
