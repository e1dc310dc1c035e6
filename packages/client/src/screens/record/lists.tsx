import { isNeighbourKey } from "@hedgerow/shared/bots";
import type { RecordedBout, ScoreAgainst } from "@hedgerow/shared/replay";
import { useState } from "preact/hooks";
import { Portrait } from "../../bout/hud/portrait.tsx";
import { Button } from "../../ui/button.tsx";
import { boutLabel, detailsOf, foeName, RECORD_TEXT } from "./text.ts";

const FOES_AT_FIRST = 8;

export function Totals({ tallies }: { tallies: ScoreAgainst[] }) {
  const won = tallies.reduce((sum, tally) => sum + tally.won, 0);
  const lost = tallies.reduce((sum, tally) => sum + tally.lost, 0);
  const counts = { bouts: won + lost, won, lost };
  return (
    <dl class="record-totals">
      {(["bouts", "won", "lost"] as const).map((key) => (
        <div key={key}>
          <dt class="kicker">{RECORD_TEXT.totals[key]}</dt>
          <dd>{counts[key]}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Foes({ tallies }: { tallies: ScoreAgainst[] }) {
  const [all, setAll] = useState(false);
  return (
    <section class="record-part">
      <h2>{RECORD_TEXT.foes}</h2>
      <ul>
        {(all ? tallies : tallies.slice(0, FOES_AT_FIRST)).map(({ foe, won, lost }, at) => (
          <li key={at} class="record-foe">
            {isNeighbourKey(foe.neighbour) ? (
              <Portrait who={foe.neighbour} />
            ) : (
              <span class="record-initial" aria-hidden="true">
                {[...foe.name][0] ?? "?"}
              </span>
            )}
            <bdi class="record-name">{foeName(foe)}</bdi>
            <span class="record-score">
              <span aria-hidden="true">
                {won}–{lost}
              </span>
              <span class="unseen">{`${foe.neighbour ? `${RECORD_TEXT.neighbour}, ` : ""}won ${won}, lost ${lost}`}</span>
            </span>
            <i class="record-share" style={{ "--won": `${(100 * won) / (won + lost)}%` }} />
          </li>
        ))}
      </ul>
      {tallies.length > FOES_AT_FIRST && (
        <Button class="small" aria-pressed={all} onClick={() => setAll(!all)}>
          {RECORD_TEXT.moreFoes}
        </Button>
      )}
    </section>
  );
}

export function BoutRow({ bout, askToDelete }: { bout: RecordedBout; askToDelete: () => void }) {
  const result = bout.won ? "won" : "lost";
  return (
    <li class="record-bout">
      <span class={`record-stamp ${result}`}>{RECORD_TEXT.totals[result]}</span>
      <p class="record-case">
        <span class="record-score">
          {bout.touchesFor}–{bout.touchesAgainst}
        </span>
        <span>v</span>
        <bdi class="record-name">{foeName(bout.foe)}</bdi>
      </p>
      <p class="fine">{detailsOf(bout)}</p>
      <div class="record-actions">
        <a
          class="button small"
          href={`#/replay/${bout.id}?from=record`}
          aria-label={`${RECORD_TEXT.watch} ${boutLabel(bout)}`}
        >
          {RECORD_TEXT.watch}
        </a>
        <Button
          class="small danger"
          aria-label={`${RECORD_TEXT.deleteOne} ${boutLabel(bout)}`}
          title={RECORD_TEXT.deleteOne}
          onClick={askToDelete}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d="M9 2h6l1 2h5v3H3V4h5zM5 9h14l-1.5 13h-11z" />
          </svg>
        </Button>
      </div>
    </li>
  );
}
