import { otherSeat, type Seat } from "@hedgerow/shared/duel";
import type { ReplayStatus } from "@hedgerow/shared/protocol";
import type { RoomInfo } from "../../net/room-info.ts";
import { seatName } from "../../ui/text/names.ts";
import { GOSSIP } from "../../ui/text/neighbours.ts";

/** What the result card says about the next bout, and the button that it offers. */
export interface Prospect {
  words: string;
  offer: "rematch" | "next" | "invite" | "queue" | null;
}

export const CLOSED: Prospect = { words: "The room has closed.", offer: null };

/** `lastFoe` is who had the other seat in the bout that `winner` won. */
export function prospectOf(room: RoomInfo, winner: Seat | null, lastFoe: string | null): Prospect {
  const { mySeat, seats, queue, neighbour } = room;
  if (room.lastBout) return { words: "The server is closing, so there will be no rematch.", offer: null };
  if (neighbour) {
    const words = winner === "rival" ? `Overheard in the lane: “${GOSSIP[neighbour]}”` : "";
    return { words, offer: mySeat && "rematch" };
  }
  if (!mySeat) return { words: "", offer: "queue" };

  const foe = seats[otherSeat(mySeat)];
  const name = seatName(otherSeat(mySeat), foe.name);
  const { ready } = seats[mySeat];
  if (queue.length > 0) {
    // After no contest the left seat stays on.
    if (mySeat !== (winner ?? "player") && foe.taken && foe.connected) {
      const rule = winner ? "The winner stays on." : "It is somebody else’s turn.";
      return { words: `${rule} You will go to the back of the queue.`, offer: null };
    }
    return {
      words: ready ? "Your challenger is coming." : "You stay on, and fence again shortly.",
      offer: "next",
    };
  }
  if (!foe.taken) return { words: "Your foe has gone home. This link will bring another.", offer: "invite" };
  const offer = name === lastFoe ? "rematch" : "next";
  if (!foe.connected) return { words: `${name} has lost the connection.`, offer };
  if (ready) return { words: `Waiting for ${name}…`, offer };
  return { words: foe.ready ? `${name} is ready for another.` : "", offer };
}

/** What stands in place of the link to a replay. A room that has closed will not say how the filing went. */
export function replayWords(status: Exclude<ReplayStatus, "kept">, closed: boolean): string {
  return {
    "": "",
    saving: closed ? "Look for the replay in the record." : "Filing the replay…",
    pending: "The result is safe. Its replay will follow when the archive reopens.",
    lost: "The replay could not be kept.",
  }[status];
}
