import { otherSeat, SEATS, type Seat } from "../duel/terms.ts";
import type { Format, FormatStep, Interval } from "./format.ts";

/** In milliseconds. The protocol page states each of these. */
export const WINNER_STAYS_ON_MS = {
  /** For a second fencer. */
  invite: 15 * 60_000,
  /** Before the first bout, until a challenger takes the seat of a fencer who is not connected. */
  absentInviter: 45_000,
  /** After a bout, until the challenger sits down: if the fencer who stays is ready, and if not. */
  challengerIfReady: 4000,
  challenger: 15_000,
  rematch: 10 * 60_000,
};

const WAIT: FormatStep = { kind: "wait" };
const BEGIN: FormatStep = { kind: "begin" };

const vacancy = ({ seats }: Interval): Seat | undefined => SEATS.find((seat) => !seats[seat]);

/** Two fencers rematch for as long as both want to, until somebody queues: then the loser gives up the seat. */
export function winnerStaysOn(timeouts = WINNER_STAYS_ON_MS): Format {
  function beforeFirstBout(interval: Interval): FormatStep {
    const { seats, challengedMs } = interval;
    if (challengedMs !== null) {
      const overdue = challengedMs >= timeouts.absentInviter;
      const seat = vacancy(interval) ?? SEATS.find((one) => overdue && !seats[one]?.connected);
      if (seat) return { kind: "seat", seat };
      if (SEATS.some((one) => !seats[one]?.connected))
        return { kind: "wait", countdownMs: timeouts.absentInviter - challengedMs };
    }
    return SEATS.every((seat) => seats[seat]?.present) ? BEGIN : WAIT;
  }

  function afterBout(interval: Interval, lastWinner: Seat | null): FormatStep {
    const { seats, challengedMs } = interval;
    if (challengedMs === null)
      return SEATS.every((seat) => seats[seat]?.present && seats[seat].ready) ? BEGIN : WAIT;
    // The challenger takes an empty seat, an absent winner's, or else the loser's. After no contest, the right seat counts as the loser's.
    const winner = lastWinner ?? "player";
    const loser = otherSeat(winner);
    const seat = vacancy(interval) ?? (seats[loser]?.present && !seats[winner]?.present ? winner : loser);
    const stays = seats[otherSeat(seat)];
    // With nobody left to give notice to, there is no wait.
    const noticeMs = !stays ? 0 : stays.ready ? timeouts.challengerIfReady : timeouts.challenger;
    if (challengedMs < noticeMs) return { kind: "wait", countdownMs: noticeMs - challengedMs };
    return stays && !stays.present ? { kind: "seat", seat, evict: otherSeat(seat) } : { kind: "seat", seat };
  }

  return (interval) => {
    const last = interval.results.at(-1);
    if (interval.waitedMs >= (last ? timeouts.rematch : timeouts.invite)) return { kind: "finish" };
    return last ? afterBout(interval, last.winner) : beforeFirstBout(interval);
  };
}
