import { NEIGHBOUR_KEYS } from "@hedgerow/shared/bots";
import { otherSeat } from "@hedgerow/shared/duel";
import type { DuelConnection } from "../../net/duel-connection.ts";
import type { RoomInfo } from "../../net/room-info.ts";
import { Button } from "../../ui/button.tsx";
import { NEIGHBOUR_NAMES } from "../../ui/text/names.ts";
import type { Outcome } from "./outcome.ts";
import { prospectOf } from "./prospect.ts";
import { QueueButton, QueueLine } from "./spectators.tsx";
import { InviteLink } from "./waiting-room.tsx";

function ReplayLinks({ replay: { status, id } }: { replay: RoomInfo["replay"] }) {
  if (status !== "kept") {
    const words = {
      "": "",
      saving: "Filing the replay…",
      pending: "The result is safe. Its replay will follow when the archive reopens.",
      lost: "The replay could not be kept.",
    }[status];
    return <p role="status">{words}</p>;
  }
  return (
    <p>
      {/* In a tab of its own, since leaving this page gives up the seat. */}
      <a href={`#/replay/${id}`} target="_blank" rel="noopener">
        Watch the replay
      </a>
      {" · "}
      <a href={`api/replays/${id}`} download>
        Download it
      </a>
    </p>
  );
}

export function NextBout({ duel, outcome }: { duel: DuelConnection; outcome: Outcome }) {
  const room = duel.room.value;
  const { mySeat, seats, neighbour, lastBout, code } = room;
  const { words, offer } = prospectOf(room, outcome.winner, mySeat && outcome.names[otherSeat(mySeat)]);
  const beaten = outcome.winner === mySeat && !lastBout && neighbour;
  const nextDoor = beaten && NEIGHBOUR_KEYS[NEIGHBOUR_KEYS.indexOf(beaten) + 1];
  return (
    <div class="next-bout">
      <p class="next-words may-name" role="status">
        {words}
      </p>
      {offer === "invite" && <InviteLink code={code} first />}
      <div class="row centred">
        {(offer === "rematch" || offer === "next") && (
          <Button
            class={!nextDoor && "primary"}
            aria-disabled={mySeat !== null && seats[mySeat].ready}
            onClick={() => duel.rematch()}
            data-first
          >
            {offer === "rematch" ? "Rematch" : "Next bout"}
          </Button>
        )}
        {nextDoor && (
          <a class="button primary" href={`#/call/${nextDoor}`} data-first>
            On to {NEIGHBOUR_NAMES[nextDoor]}
          </a>
        )}
        {offer === "invite" && (
          <a class="button" href="#/quick">
            Quick match
          </a>
        )}
        {offer === "queue" && <QueueButton duel={duel} />}
        <a class="button" href={neighbour ? "#/neighbours" : "#/"}>
          Leave
        </a>
      </div>
      <QueueLine duel={duel} />
      <div class="fine">
        <ReplayLinks replay={room.replay} />
      </div>
    </div>
  );
}
