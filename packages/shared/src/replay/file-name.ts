import type { Seat } from "../duel/terms.ts";
import type { Replay, ReplayFencer } from "./replay.ts";

/** Only letters and digits of a name reach the file system. */
function slug({ name, neighbour }: ReplayFencer, seat: Seat): string {
  const words = (neighbour ?? name).toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words ? [...words.join("-")].slice(0, 24).join("") : seat;
}

/** Such as `ada-v-wickham-2026-05-01-1830.hedgerow.json`. */
export function replayFileName({ player, rival, playedAt }: Pick<Replay, Seat | "playedAt">): string {
  const when = playedAt.slice(0, 16).replace("T", "-").replace(":", "");
  return `${slug(player, "player")}-v-${slug(rival, "rival")}-${when}.hedgerow.json`;
}
