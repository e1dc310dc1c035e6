import "./result.css";
import { NEIGHBOUR_KEYS } from "@hedgerow/shared/ai";
import { otherSeat, SEATS } from "@hedgerow/shared/duel";
import { useEffect } from "preact/hooks";
import { focusFirst } from "../input/focus.ts";
import { Findings } from "../learning/findings.tsx";
import { InviteLink } from "../menus/summons.tsx";
import type { RoomInfo, Visit } from "../net/visit.ts";
import { minutes, NEIGHBOUR_NAMES, seatName } from "../text/names.ts";
import { QueueButton, QueueLine } from "./gallery.tsx";
import { LineChart } from "./line-chart.tsx";
import type { Outcome } from "./outcome.ts";

function verdictOf({ winner, mySeat, names }: Outcome): string {
  if (winner === mySeat) return "The garden is yours";
  return `${names[winner]} takes the garden`;
}

function ReplayLinks({ replay: { status, id } }: { replay: RoomInfo["replay"] }) {
  if (status !== "kept") {
    const words = { "": "", saving: "Filing the replay…", lost: "The replay could not be kept." }[status];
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

/** Whatever stands between this person and the next bout. */
function NextBout({ visit, outcome }: { visit: Visit; outcome: Outcome }) {
  const { mySeat, seats, lastBout, neighbour, code } = visit.room.value;
  const foe = mySeat && seats[otherSeat(mySeat)];
  const foeName = mySeat && seatName(otherSeat(mySeat), foe?.name ?? "");
  const ready = mySeat !== null && seats[mySeat].ready;
  const beaten = neighbour && outcome.winner === mySeat;
  const nextDoor = beaten && NEIGHBOUR_KEYS[NEIGHBOUR_KEYS.indexOf(neighbour) + 1];
  const deserted = foe?.taken === false && !neighbour;
  const newFoe =
    !neighbour && mySeat && (outcome.mySeat !== mySeat || foeName !== outcome.names[otherSeat(mySeat)]);

  let words = "";
  if (lastBout) words = "The server is closing, so there will be no rematch.";
  else if (deserted) words = "Your foe has gone home. This link will bring another.";
  else if (!foe) words = outcome.mySeat ? "The winner stays on. Queue up for another turn." : "";
  else if (neighbour) words = "";
  else if (!foe.connected) words = `${foeName} has lost the connection.`;
  else if (ready) words = `Waiting for ${foeName}…`;
  else if (foe.ready) words = `${foeName} is ready for another.`;
  else if (newFoe) words = `Next, you fence ${foeName}.`;

  return (
    <div class="next-bout">
      <p class="next-words" role="status">
        {words}
      </p>
      {deserted && !lastBout && <InviteLink code={code} />}
      <div class="row centred">
        {nextDoor && !lastBout && (
          <a class="button primary" href={`#/call/${nextDoor}`} data-first>
            On to {NEIGHBOUR_NAMES[nextDoor]}
          </a>
        )}
        {mySeat && !lastBout && !deserted && (
          <button
            type="button"
            class={nextDoor ? "button" : "button primary"}
            aria-disabled={ready}
            onClick={() => visit.rematch()}
            data-first={!nextDoor || undefined}
          >
            {newFoe ? "Ready" : "Rematch"}
          </button>
        )}
        {!mySeat && !lastBout && <QueueButton visit={visit} />}
        <a class="button" href={neighbour ? "#/neighbours" : "#/"}>
          Leave
        </a>
      </div>
      <QueueLine visit={visit} />
    </div>
  );
}

export function Result({ visit, outcome }: { visit: Visit; outcome: Outcome }) {
  const { seats, replay, mySeat } = visit.room.value;
  const { names, touches, winner, forfeited, seconds } = outcome;
  const tally = seats.player.wins + seats.rival.wins > 1;
  useEffect(() => void focusFirst(), [mySeat]);
  return (
    <section class="result board" aria-labelledby="verdict">
      <div class="card notice">
        <header>
          <p class="kicker">
            {forfeited ? `${names[otherSeat(winner)]} conceded` : "Judgment given"} after {minutes(seconds)}
          </p>
          <h2 id="verdict">{verdictOf(outcome)}</h2>
        </header>
        <div class="final-score">
          {SEATS.map((seat) => (
            <p key={seat} class={seat}>
              <bdi>{names[seat]}</bdi>
              <span class="final-touches">{touches[seat]}</span>
            </p>
          ))}
          {tally && (
            <p class="tally">
              Bouts: {seats.player.wins}–{seats.rival.wins}
            </p>
          )}
        </div>
        <LineChart outcome={outcome} />
        {outcome.mySeat && (
          <Findings
            exchanges={outcome.exchanges}
            seat={outcome.mySeat}
            rules={outcome.rules}
            drills={outcome.neighbour !== null}
          />
        )}
        <NextBout visit={visit} outcome={outcome} />
        <div class="fine centred">
          <ReplayLinks replay={replay} />
        </div>
      </div>
    </section>
  );
}
