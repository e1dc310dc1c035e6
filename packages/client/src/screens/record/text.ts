import { otherSeat, type Seat, TICK_RATE } from "@hedgerow/shared/duel";
import type { Foe, RecordedBout } from "@hedgerow/shared/replay";
import { plural } from "@hedgerow/shared/text";
import { botName, minutes, seatName } from "../../ui/text/names.ts";
import { endingOf } from "../../ui/text/results.ts";

export const RECORD_TEXT = {
  title: "Your record",
  kicker: "The parish register",
  loading: "The clerk is turning the pages.",
  unreachable: "The archive cannot be reached just now. Try again in a minute.",
  retry: "Try again",
  empty: "No previous convictions.",
  emptyHint: "Finish a bout, and it will be entered here with its replay.",
  fence: "Call on a neighbour",
  openFile: "Open a replay file",
  totals: { bouts: "Bouts", won: "Won", lost: "Lost", noContest: "No contest" },
  foes: "Standing disputes",
  bouts: "Cases heard",
  whatDecides: "The ground decides a case. Touches are only evidence.",
  moreFoes: "Show more foes",
  moreBouts: "Show older bouts",
  neighbour: "neighbour",
  watch: "Watch",
  noReplay: "no replay",
  deleteOne: "Delete",
  deleteAll: "Delete all my bouts",
  confirmOne: "Strike this bout out?",
  confirmAll: "Strike out your whole record?",
  consequence:
    "This cannot be undone. A bout against a neighbour goes, and its link with it. A bout against a person stays in their record, without your name, until they delete it too.",
  keep: "Keep",
  deleted: "Deleted.",
  notDeleted:
    "The archive cannot be reached, so the deletion may not have gone through. Try again in a minute.",
} as const;

export const foeName = ({ name, neighbour }: Foe, seat: Seat): string =>
  neighbour ? botName(neighbour) : seatName(seat, name);

export const foeOf = ({ foe, seat }: RecordedBout): string => foeName(foe, otherSeat(seat));

export const dateOf = ({ playedAt }: RecordedBout): string =>
  new Date(playedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What decided the bout, and when. */
export function rulingOf(bout: RecordedBout): string {
  const { reason, won, seat, ticks } = bout;
  const after = `after ${minutes(ticks / TICK_RATE)}`;
  if (reason === "hedge") return `The line reached ${won ? "their" : "your"} hedge ${after}`;
  const ending = endingOf(
    bout,
    seat === "player" ? { player: "You", rival: "They" } : { player: "They", rival: "You" },
  );
  return reason === "time" ? `${ending}, with ${won ? "you" : "them"} ahead on ground` : ending;
}

export function detailsOf(bout: RecordedBout): string[] {
  const touches = `${bout.touchesFor}–${bout.touchesAgainst} in touches`;
  return [dateOf(bout), touches, ...(bout.hasReplay ? [] : [RECORD_TEXT.noReplay])];
}

export const boutLabel = (bout: RecordedBout): string => `the bout against ${foeOf(bout)} of ${dateOf(bout)}`;

export function keepingNote(keptDays: number | null): string {
  const limit =
    keptDays === null ? "" : ` Bouts are kept for ${keptDays === 1 ? "a day" : plural(keptDays, "day")}.`;
  return `There is no account: this record belongs to this browser, and clearing the site’s data loses the key to it.${limit}`;
}
