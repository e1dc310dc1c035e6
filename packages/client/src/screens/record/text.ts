import type { Foe, RecordedBout } from "@hedgerow/shared/replay";
import { plural } from "@hedgerow/shared/text";
import { botName, minutes } from "../../ui/text/names.ts";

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
  totals: { bouts: "Bouts", won: "Won", lost: "Lost" },
  foes: "Standing disputes",
  bouts: "Cases heard",
  moreFoes: "Show every foe",
  moreBouts: "Show older bouts",
  neighbour: "neighbour",
  watch: "Watch",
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

export const foeName = ({ name, neighbour }: Foe): string =>
  neighbour ? botName(neighbour) : name || "A stranger";

export const dateOf = ({ playedAt }: RecordedBout): string =>
  new Date(playedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function detailsOf(bout: RecordedBout): string {
  const forfeit = bout.forfeited ? [bout.won ? "they conceded" : "you conceded"] : [];
  return [dateOf(bout), minutes(bout.ticks / 60), ...forfeit].join(" · ");
}

export const boutLabel = (bout: RecordedBout): string =>
  `the bout against ${foeName(bout.foe)} of ${dateOf(bout)}`;

export function keepingNote(keptDays: number | null): string {
  const limit =
    keptDays === null ? "" : ` Bouts are kept for ${keptDays === 1 ? "a day" : plural(keptDays, "day")}.`;
  return `There is no account: this record belongs to this browser, and clearing the site’s data loses the key to it.${limit}`;
}
