import type { Seat } from "@hedgerow/shared/duel";
import { metres } from "../../ui/text/names.ts";
import { Portrait } from "./portrait.tsx";
import type { Readout, Score } from "./readout.ts";

function NamePlate({ seat, score, wins }: { seat: Seat; score: Score; wins: number | undefined }) {
  const { name, face, touches } = score[seat];
  return (
    <div class={`plate ${seat}`}>
      <Portrait who={face} />
      <bdi class="plate-name">{name}</bdi>
      {score.mySeat === seat && <span class="plate-tag you">You</span>}
      {wins !== undefined && <span class="plate-tag wins">{wins} won</span>}
      <span class="plate-touches" key={touches}>
        <span class="touches">{touches}</span>
        <span class="unseen"> touches</span>
      </span>
    </div>
  );
}

/** The two lawns from hedge to hedge, each mown in its owner's pattern, with the boundary post between them. */
function TugOfWar({ score }: { score: Score }) {
  const { line, limit, lastPost } = score;
  const leader = score[line > 0 ? "player" : "rival"].name;
  const level = Math.abs(line) < 0.05;
  const words = level ? "The boundary is where it began" : `${leader} has gained ${metres(line)} of ${limit}`;
  return (
    <div
      class={lastPost ? `tug last-${lastPost}` : "tug"}
      style={{ "--share": `${50 + (50 * line) / limit}%` }}
      role="img"
      aria-label={words}
    >
      <i class="tug-hedge player" />
      <div class="tug-lawns">
        <i class="tug-lawn" />
        <div class="tug-post">
          <span>{level ? "level" : line > 0 ? `${metres(line)} ›` : `‹ ${metres(line)}`}</span>
        </div>
      </div>
      <i class="tug-hedge rival" />
    </div>
  );
}

export function ScoreBar({ readout, wins }: { readout: Readout; wins: Record<Seat, number> | undefined }) {
  const score = readout.score.value;
  if (!score) return null;
  return (
    <section class="score" aria-label="Score">
      <NamePlate seat="player" score={score} wins={wins?.player} />
      <NamePlate seat="rival" score={score} wins={wins?.rival} />
      <TugOfWar score={score} />
    </section>
  );
}
