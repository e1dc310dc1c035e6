import { leader, type Seat } from "@hedgerow/shared/duel";
import { pluralWord } from "@hedgerow/shared/text";
import { metres, minutes } from "../../ui/text/names.ts";
import { Portrait } from "./portrait.tsx";
import type { Readout, Score } from "./readout.ts";

const URGENT_SECONDS = 10;
const PAST_TIME = { level: "Next touch wins", run: "Leader must stand" };

/** Touches win nothing by their number, so they hang under the bar in small print. */
function NamePlate({ seat, score, wins }: { seat: Seat; score: Score; wins: number | undefined }) {
  const { name, face, touches } = score[seat];
  return (
    <div class={`plate ${seat}`}>
      <Portrait who={face} />
      <bdi class="plate-name" translate={false}>
        {name}
      </bdi>
      <p class="plate-tags">
        {score.mySeat === seat && <span class="plate-tag you">You</span>}
        <span class="plate-tag">
          <span class="touches">{touches}</span> {pluralWord(touches, "touch", "touches")}
        </span>
        {wins !== undefined && <span class="plate-tag wins">{wins} won</span>}
      </p>
    </div>
  );
}

/** The bar's one large figure: the ground gained, in the leader's colour and pointing at the hedge in danger. */
function Lead({ line }: { line: number }) {
  const seat = leader(line);
  return (
    <p class={`score-lead ${seat ?? ""}`} key={line} aria-hidden="true">
      {seat ? { player: `${metres(line)} ›`, rival: `‹ ${metres(line)}` }[seat] : "Level"}
    </p>
  );
}

/** The two lawns from hedge to hedge, each mown in its owner's pattern, with the boundary post between them. */
function TugOfWar({ score }: { score: Score }) {
  const { line, limit, lastPost } = score;
  const seat = leader(line);
  return (
    <div
      class={lastPost ? `tug last-${lastPost}` : "tug"}
      style={{ "--share": `${50 + (50 * line) / limit}%` }}
      role="img"
      aria-label={
        seat
          ? `${score[seat].name} leads by ${metres(line)} of ground. The hedge is at ${metres(limit)}`
          : "The ground is level"
      }
    >
      <i class="tug-hedge player" />
      <div class="tug-lawns">
        <i class="tug-lawn" />
        <i class="tug-post" />
      </div>
      <i class="tug-hedge rival" />
    </div>
  );
}

/** A timer is not read out as it runs. The readout announces the moments that matter. */
function Clock({ readout }: { readout: Readout }) {
  const face = readout.clock.value;
  if (face === null) return null;
  const urgent = typeof face === "string" || face <= URGENT_SECONDS;
  return (
    <p class={urgent ? "score-clock urgent" : "score-clock"} role="timer" aria-label="Time left">
      {typeof face === "string" ? <small>{PAST_TIME[face]}</small> : minutes(face)}
    </p>
  );
}

export function ScoreBar({ readout, wins }: { readout: Readout; wins: Record<Seat, number> | undefined }) {
  const score = readout.score.value;
  if (!score) return null;
  return (
    <section class="score" aria-label="Score">
      <NamePlate seat="player" score={score} wins={wins?.player} />
      <Lead line={score.line} />
      <NamePlate seat="rival" score={score} wins={wins?.rival} />
      <TugOfWar score={score} />
      <Clock readout={readout} />
    </section>
  );
}
