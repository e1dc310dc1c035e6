import { SEATS } from "@hedgerow/shared/duel";
import { useEffect } from "preact/hooks";
import type { DuelConnection } from "../../net/duel-connection.ts";
import type { RoomInfo } from "../../net/room-info.ts";
import { Countdown, Reconnecting } from "../../ui/reconnecting.tsx";
import { useServices } from "../../ui/services.ts";
import { INTERRUPTIONS } from "../../ui/text/calls.ts";
import { WARM_UP } from "../../ui/text/first-bout.ts";
import { seatName } from "../../ui/text/names.ts";

/** The bout goes on under these. */
const UNDER_PLAY = ["absent", "lastBout", "notice"];

const absentees = ({ seats }: RoomInfo) => SEATS.filter((seat) => !seats[seat].connected);

function reasonOf(room: RoomInfo): keyof typeof INTERRUPTIONS | null {
  const away = absentees(room).length;
  if (room.stage === "paused") return away === 2 ? "deserted" : "paused";
  if (room.stage === "fencing" && room.countdown > 0) return away > 0 ? "absent" : "idle";
  if (room.stage !== "fencing") return null;
  if (room.lastBout) return "lastBout";
  return room.notice ? "notice" : null;
}

function remarkOn(reason: keyof typeof INTERRUPTIONS, room: RoomInfo): string {
  if (reason === "notice") return room.notice;
  const [absent = "rival", alsoAbsent] = absentees(room);
  const inWarmUp = alsoAbsent ? WARM_UP.deserted : WARM_UP.away;
  const remark = room.warmUp ? inWarmUp : INTERRUPTIONS[reason].remark;
  return remark.replace("{name}", () => seatName(absent, room.seats[absent].name));
}

/** Says why a bout has stopped or soon will, and for how long. */
export function Interruption({ duel }: { duel: DuelConnection }) {
  const { announce } = useServices();
  const room = duel.room.value;
  const reason = duel.status.value.state === "open" && reasonOf(room);
  const words = reason ? INTERRUPTIONS[reason] : null;
  const remark = reason && remarkOn(reason, room);
  useEffect(() => {
    if (words) announce(`${words.heading}. ${remark}`.replace("?.", "?"));
  }, [reason, room.notice]);
  if (!words) return <Reconnecting connection={duel} class="over-lawn" />;
  return (
    <div class={UNDER_PLAY.includes(String(reason)) ? "card interruption slim" : "card interruption"}>
      <h2>{words.heading}</h2>
      <p class="may-name">{remark}</p>
      {room.countdown > 0 && <Countdown seconds={room.countdown} />}
    </div>
  );
}
