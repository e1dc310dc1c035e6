import "./result.css";
import { otherSeat, SEATS } from "@hedgerow/shared/duel";
import { useLayoutEffect } from "preact/hooks";
import { focusFirst } from "../../input/focus.ts";
import type { DuelConnection } from "../../net/duel-connection.ts";
import { useBoard } from "../../ui/backdrop.tsx";
import { minutes } from "../../ui/text/names.ts";
import { Findings } from "./findings.tsx";
import { LineChart } from "./line-chart.tsx";
import { NextBout } from "./next-bout.tsx";
import type { Outcome } from "./outcome.ts";

function verdictOf({ winner, mySeat, names }: Outcome): string {
  if (winner === mySeat) return "The garden is yours";
  return `${names[winner]} takes the garden`;
}

export function Result({ duel, outcome }: { duel: DuelConnection; outcome: Outcome }) {
  const { seats, mySeat } = duel.room.value;
  const { names, touches, winner, forfeited, seconds } = outcome;
  const tally = seats.player.wins + seats.rival.wins > 1;
  const board = useBoard();
  useLayoutEffect(() => void focusFirst(), [mySeat]);
  return (
    <section ref={board} class="result board" aria-labelledby="verdict">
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
              <span class="unseen">touches</span>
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
        <NextBout duel={duel} outcome={outcome} />
      </div>
    </section>
  );
}
