import { SEATS } from "@hedgerow/shared/duel";
import { makeReplay, parseReplay } from "@hedgerow/shared/replay";
import { pack } from "./replay-bytes.ts";
import type { Submission } from "./submission.ts";
import type { Tables } from "./tables.ts";

export interface BoutRows {
  result: Omit<Tables["results"], "seq">;
  entries: Omit<Tables["entries"], "bout">[];
  /** Or why there is none: a link is never given for a bout that cannot be watched. Its result stands regardless. */
  replay: { file: Uint8Array } | { fault: string };
}

/** Plays the whole bout again, to check it. */
function replayOf({ playedAt, player, rival, recording }: Submission): BoutRows["replay"] {
  if (!("script" in recording)) return { fault: "it was submitted without its intents" };
  const text = makeReplay({
    playedAt: new Date(playedAt).toISOString(),
    player,
    rival,
    series: null,
    recording,
  });
  const check = parseReplay(text);
  return check.ok ? { file: pack(text) } : { fault: check.message };
}

export function rowsOf(submission: Submission): BoutRows {
  const { id, playedAt, player, rival, recording } = submission;
  return {
    result: {
      id,
      played_at: playedAt,
      winner: recording.winner,
      reason: recording.reason,
      ticks: recording.ticks,
      player_name: player.name,
      player_bot: player.neighbour,
      player_touches: player.touches,
      rival_name: rival.name,
      rival_bot: rival.neighbour,
      rival_touches: rival.touches,
    },
    entries: SEATS.flatMap((seat) => {
      const { entry } = submission[seat];
      return entry ? [{ ...entry, seat }] : [];
    }),
    replay: replayOf(submission),
  };
}
