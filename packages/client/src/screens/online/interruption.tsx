import { SEATS } from "@hedgerow/shared/duel";
import { useEffect } from "preact/hooks";
import type { Connection, RoomInfo, Visit } from "../../net/visit.ts";
import { announce } from "../../platform/router.ts";
import { INTERRUPTIONS } from "../../ui/text/calls.ts";
import { seatName } from "../../ui/text/names.ts";

const absentee = ({ seats }: RoomInfo) => SEATS.find((seat) => !seats[seat].connected);

function reasonOf(room: RoomInfo, connection: Connection): keyof typeof INTERRUPTIONS | null {
  if (connection.status === "reconnecting") return "reconnecting";
  if (room.stage === "paused") return "paused";
  if (room.stage === "fencing" && room.countdown > 0) return absentee(room) ? "absent" : "idle";
  return room.lastBout && room.stage === "fencing" ? "lastBout" : null;
}

/** Says why a bout has stopped or soon will, and for how long. */
export function Interruption({ visit }: { visit: Visit }) {
  const room = visit.room.value;
  const reason = reasonOf(room, visit.connection.value);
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
