import { createHash } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { isForfeit, otherSeat, SEATS, type Seat } from "@hedgerow/shared/duel";
import { makeReplay, parseReplay, type Replay, type ReplayFencer } from "@hedgerow/shared/replay";
import type { FinishedBout, FinishedFencer } from "./keeper.ts";
import type { Tables } from "./tables.ts";

/** A bout as rows. No secret survives in it. */
export interface BoutRows {
  bout: Omit<Tables["bouts"], "seq">;
  entries: Omit<Tables["entries"], "bout">[];
}

const digest = (...parts: string[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("base64url").slice(0, 22);

/** The key of a player's record. Secrets are random, so a fast hash is enough. */
export const ownerOf = (identity: string): string => digest("owner", identity);

/** Tells one owner's foes apart, whatever they call themselves, without pointing to the foe's own record. */
function foeKey(identity: string, foe: FinishedFencer): string {
  if (foe.neighbour) return foe.neighbour;
  return foe.identity ? digest("foe", identity, foe.identity) : digest("name", identity, foe.name);
}

const pack = (text: string): Uint8Array => deflateRawSync(text);
export const unpack = (stored: Uint8Array): string => inflateRawSync(stored).toString();

/** Throws unless the file that it makes would open: a link is never given for a bout that cannot be watched. */
export function rowsOf(id: string, playedAt: number, { recording, seats, touches }: FinishedBout): BoutRows {
  const fencer = (seat: Seat): ReplayFencer => ({
    // PostgreSQL holds neither NUL nor half a surrogate pair.
    name: seats[seat].name.replace(/[\0\p{Cs}]/gu, "\uFFFD"),
    neighbour: seats[seat].neighbour,
    touches: touches[seat],
  });
  const replay: Replay = {
    playedAt: new Date(playedAt).toISOString(),
    player: fencer("player"),
    rival: fencer("rival"),
    series: null,
    recording,
  };
  const text = makeReplay(replay);
  const check = parseReplay(text);
  if (!check.ok) throw new Error(check.message);

  const entries: BoutRows["entries"] = [];
  for (const seat of SEATS) {
    const { identity } = seats[seat];
    // A bout between two tabs of one browser is entered in the record once.
    if (!identity || (seat === "rival" && identity === seats.player.identity)) continue;
    const foe = otherSeat(seat);
    entries.push({
      owner: ownerOf(identity),
      id,
      played_at: playedAt,
      seat,
      foe: foeKey(identity, seats[foe]),
      foe_name: replay[foe].name,
      foe_neighbour: replay[foe].neighbour,
      won: Number(recording.winner === seat),
      forfeited: Number(isForfeit(recording.reason)),
      touches_for: touches[seat],
      touches_against: touches[foe],
      ticks: recording.ticks,
    });
  }
  return { bout: { id, played_at: playedAt, replay: pack(text) }, entries };
}

/** The stored replay with one seat's name taken out, and sealed again. */
export function withoutName(stored: Uint8Array, seat: Seat): Uint8Array {
  const result = parseReplay(unpack(stored));
  if (!result.ok) throw new Error(result.message);
  const { replay } = result;
  return pack(makeReplay({ ...replay, [seat]: { ...replay[seat], name: "" } }));
}
