import { SEATS } from "@hedgerow/shared/duel";
import { useEffect } from "preact/hooks";
import type { DuelConnection } from "../../net/duel-connection.ts";
import type { ConnectionStatus } from "../../net/room-connection.ts";
import type { RoomInfo } from "../../net/room-info.ts";
import { useServices } from "../../ui/services.ts";
import { INTERRUPTIONS } from "../../ui/text/calls.ts";
import { seatName } from "../../ui/text/names.ts";

const absentee = ({ seats }: RoomInfo) => SEATS.find((seat) => !seats[seat].connected);

function reasonOf(room: RoomInfo, status: ConnectionStatus): keyof typeof INTERRUPTIONS | null {
  if (status.state === "reconnecting") return "reconnecting";
  if (room.stage === "paused") return "paused";
  if (room.stage === "fencing" && room.countdown > 0) return absentee(room) ? "absent" : "idle";
  return room.lastBout && room.stage === "fencing" ? "lastBout" : null;
}

/** Says why a bout has stopped or soon will, and for how long. */
export function Interruption({ duel }: { duel: DuelConnection }) {
  const { announce } = useServices();
  const room = duel.room.value;
  const reason = reasonOf(room, duel.status.value);
  const absent = absentee(room) ?? "rival";
  const words = reason && INTERRUPTIONS[reason];
  const remark = words?.remark.replace("{name}", () => seatName(absent, room.seats[absent].name));
  useEffect(() => {
    if (words) announce(`${words.heading}. ${remark}`.replace("?.", "?"));
  }, [reason]);
  if (!words) return null;
  return (
    <div
      class={reason === "absent" || reason === "lastBout" ? "card interruption slim" : "card interruption"}
    >
      <h2>{words.heading}</h2>
      <p class="may-name">{remark}</p>
      {reason !== "reconnecting" && room.countdown > 0 && (
        <p class="countdown" role="timer">
          {Math.ceil(room.countdown)}
          <span class="unseen"> seconds</span>
        </p>
      )}
    </div>
  );
}
