/** What the school shows to somebody who keeps a seat in a room meanwhile. */
import "./kept-seat.css";
import { otherSeat } from "@hedgerow/shared/duel";
import { addressOf } from "../../net/current-room.ts";
import type { DuelConnection } from "../../net/duel-connection.ts";
import { useServices } from "../../ui/services.ts";
import { seatName } from "../../ui/text/names.ts";
import { KEPT_SEAT } from "./text/coaching.ts";

/** The address of the room in which a seat is kept, if one is. */
export function useKeptSeat(): string | undefined {
  const duel = useServices().currentRoom.duel.value;
  return duel?.room.value.mySeat && duel.status.value.state !== "ended" ? addressOf(duel) : undefined;
}

function newsOf(duel: DuelConnection): string {
  const { mySeat, seats, stage } = duel.room.value;
  const { state } = duel.status.value;
  if (state !== "open") return KEPT_SEAT[state];
  if (!mySeat) return KEPT_SEAT.unseated;
  const foe = otherSeat(mySeat);
  if (stage === "waiting") return KEPT_SEAT.waiting;
  return seats[foe].ready ? KEPT_SEAT.ready(seatName(foe, seats[foe].name)) : KEPT_SEAT.between;
}

export function KeptSeat() {
  const duel = useServices().currentRoom.duel.value;
  if (!duel) return null;
  return (
    <p class="kept-seat" role="status">
      {newsOf(duel)}
    </p>
  );
}

/** For a notice's row of buttons. */
export function BackToSeat({ primary }: { primary?: boolean }) {
  const room = useKeptSeat();
  if (!room) return null;
  return (
    <a class={primary ? "button primary" : "button"} href={room} data-first={primary}>
      {KEPT_SEAT.back}
    </a>
  );
}
