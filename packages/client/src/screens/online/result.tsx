import "./result.css";
import { otherSeat, SEATS } from "@hedgerow/shared/duel";
import { useLayoutEffect } from "preact/hooks";
import { focusFirst } from "../../input/focus.ts";
import type { DuelConnection } from "../../net/duel-connection.ts";
import { useBoard } from "../../ui/backdrop.ts";
import { metres, minutes } from "../../ui/text/names.ts";
import { Findings } from "./findings.tsx";
import { NextBout } from "./next-bout.tsx";
import type { Outcome } from "./outcome.ts";

const WIDTH = 400;
const HEIGHT = 124;
const HEDGE = 7;

/** The line's path: time runs across, and the left-hand fencer drives it up towards the other's hedge. */
function LineChart({ outcome }: { outcome: Outcome }) {
  const { names, rules, forfeited } = outcome;
  const touches = outcome.exchanges.filter((one) => one.verdict === "TOUCH");
  const lastTick = (forfeited ? outcome.ticks : touches.at(-1)?.tick) || 1;
  const x = (tick: number) => (tick / lastTick) * (WIDTH - 8);
  const y = (line: number) => HEIGHT / 2 - (line / rules.LINE_LIMIT) * (HEIGHT / 2 - HEDGE);
  const path = `M0 ${y(0)}${touches.map(({ tick, line }) => `H${x(tick)}V${y(line)}`).join("")}H${WIDTH}`;
  const lines = [0, ...touches.map(({ line }) => line)];
  const words = `The boundary over the bout. ${names.player} led by at most ${metres(Math.max(...lines))}, and ${names.rival} by at most ${metres(Math.min(...lines))}.`;
  return (
    <figure class="line-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={words}>
        <rect class="chart-rival" width={WIDTH} height={HEIGHT} />
        <path class="chart-player" d={`${path}V${HEIGHT}H0z`} />
        <path class="chart-level" d={`M0 ${y(0)}H${WIDTH}`} />
        <path class="chart-hedge" d={`M0 1H${WIDTH + 9}M0 ${HEIGHT - 1}H${WIDTH + 9}`} />
        <path class="chart-line" d={path} />
        {touches.map(({ seq, tick, line, seat, riposte }) => (
          <circle key={seq} class={`chart-post ${seat}`} cx={x(tick)} cy={y(line)} r={riposte ? 5 : 3} />
        ))}
      </svg>
      <bdi class="chart-owner rival">{names.rival}’s garden</bdi>
      <bdi class="chart-owner player">{names.player}’s garden</bdi>
    </figure>
  );
}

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
