import "./primer.css";
import type { Seat } from "@hedgerow/shared/duel";
import { PRIMER } from "../../ui/text/first-bout.ts";

const LAWN_Y = 46;

/** Each stands with its back foot near the origin, and faces right. */
const POSES = {
  guard: {
    legs: "M-6 0L-3-8 0-13 5-8 6 0",
    body: "M0-14L1-22",
    arm: "M1-21L5-17 10-19",
    blade: "M10-19L24-27",
    head: [2, -29],
  },
  thrust: {
    legs: "M-10 0L-4-6 3-11 11-9 12 0",
    body: "M3-12L7-20",
    arm: "M7-20L19-21",
    blade: "M19-21H53",
    head: [9, -27],
  },
} as const;

function Fencer({
  seat,
  x,
  pose,
  flip,
}: {
  seat: Seat;
  x: number;
  pose: keyof typeof POSES;
  flip?: boolean;
}) {
  const { legs, body, arm, blade, head } = POSES[pose];
  return (
    <g class={`primer-fencer ${seat}`} transform={`translate(${x} ${LAWN_Y}) scale(${flip ? -1 : 1} 1)`}>
      <path class="legs" d={legs} />
      <path class="blade" d={blade} />
      <path class="body" d={body} />
      <path class="arm" d={arm} />
      <g transform={`translate(${head.join(" ")})`}>
        <circle class="head" r="3.8" />
        <path class="hat" d="M-6.5-1.5h13l-3-1.5c0-4.5-7-4.5-7 0z" />
      </g>
    </g>
  );
}

const Hedge = ({ x }: { x: number }) => (
  <path class="primer-hedge" d={`M${x - 10} ${LAWN_Y + 2}v-16a6 6 0 013-9a7 7 0 0114 0a6 6 0 013 9v16z`} />
);

const PICKETS = [18, 25, 32, 39, 46, 53, 60, 67, 74];

function Goal() {
  return (
    <>
      <Hedge x={5} />
      <Hedge x={135} />
      <path class="primer-fence" d={`M12 39H82${PICKETS.map((x) => `M${x} ${LAWN_Y}V34`).join("")}`} />
      <rect class="primer-ground player" y={LAWN_Y + 6} width="84" height="6" />
      <rect class="primer-ground rival" x="84" y={LAWN_Y + 6} width="56" height="6" />
      <path class="primer-post" d="M80.5 58V27l3.5-5 3.5 5v31z" />
      <path class="primer-arrow" d="M82 8h32V3l13 9-13 9v-5H82z" />
      <Fencer seat="player" x={50} pose="guard" />
      <Fencer seat="rival" x={115} pose="guard" flip />
    </>
  );
}

function Measure() {
  return (
    <>
      <rect class="primer-band" x="56" y={LAWN_Y + 3} width="36" height="9" rx="1.5" />
      <path class="primer-tick" d="M69.5 53.5l3 3 6-6" />
      <path class="primer-cross" d="M36 50.5l6 6m0-6l-6 6M115 50.5l6 6m0-6l-6 6" />
      <g class="primer-afar">
        <Fencer seat="rival" x={118} pose="guard" flip />
      </g>
      <Fencer seat="rival" x={76} pose="guard" flip />
      <Fencer seat="player" x={19} pose="thrust" />
      <path
        class="primer-spark"
        d="M72 18l1.6 5 5-1-3.6 3.6 3.6 4-5-1.4-1.6 5-1.6-5-5 1.4 3.6-4-3.6-3.6 5 1z"
      />
    </>
  );
}

const PICTURES = { goal: Goal, measure: Measure };

/** The two things that somebody must know before a first bout, each as a picture with a line under it. */
export function Primer() {
  return (
    <ul class="primer" aria-label={PRIMER.title}>
      {(["goal", "measure"] as const).map((key) => {
        const Picture = PICTURES[key];
        return (
          <li key={key}>
            <svg class="picture" viewBox="0 0 140 60" aria-hidden="true">
              <rect class="primer-lawn" y={LAWN_Y - 5} width="140" height="20" />
              <Picture />
            </svg>
            <p>
              <b>{PRIMER[key].heading}</b> {PRIMER[key].words}
            </p>
          </li>
        );
      })}
    </ul>
  );
}
