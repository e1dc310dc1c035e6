import "./neighbours.css";
import "./packet.css";
import { LANE, type NeighbourKey } from "@hedgerow/shared/bots";
import { useLayoutEffect } from "preact/hooks";
import { Portrait } from "../../bout/hud/portrait.tsx";
import { focusFirst } from "../../input/focus.ts";
import { useBackdrop } from "../../ui/backdrop.ts";
import { BackLink, useTitle } from "../../ui/page.tsx";
import { useServices } from "../../ui/services.ts";
import { NEIGHBOUR_NAMES } from "../../ui/text/names.ts";
import { PACKETS } from "../../ui/text/neighbours.ts";
import { Frontage } from "./frontage.tsx";
import { type NextCall, nextCall } from "./next-call.ts";

/** One address: the house, its stretch of the lane, and a seed packet that is the way in. */
function Stop({ who, beaten, next }: { who: NeighbourKey; beaten: boolean; next: boolean }) {
  const { title, latin, hardiness, habit } = PACKETS[who];
  const rank = LANE.indexOf(who) + 1;
  return (
    <li class={`stop ${who}${beaten ? " beaten" : ""}`}>
      <Frontage who={who} />
      <span class="road" aria-hidden="true">
        {next && <Portrait who="player" />}
      </span>
      <a class={`packet ${who}`} href={`#/call/${who}`} data-first={next || undefined}>
        <Portrait who={who} />
        <span class="packet-name">{title}</span>
        <i class="packet-latin" lang="la">
          {latin}
        </i>
        <span class="packet-habit">{habit}</span>
        <span class="packet-foot">
          {next ? "Call next" : hardiness}
          <span class="thorns" role="img" aria-label={`Difficulty ${rank} of ${LANE.length}`}>
            {LANE.map((key, at) => (
              <i key={key} class={at < rank ? "sharp" : undefined} />
            ))}
          </span>
        </span>
        {beaten && <span class="stamp">Beaten</span>}
      </a>
    </li>
  );
}

function adviceOf({ to, stuckOn }: NextCall, beaten: number): string {
  const name = to === "lesson" ? "the lesson" : NEIGHBOUR_NAMES[to];
  if (stuckOn) return `${NEIGHBOUR_NAMES[stuckOn]} can wait. Try ${name} first.`;
  if (beaten === LANE.length) return "All seven beaten. The lane is yours.";
  return beaten === 0
    ? `Seven bots, weakest first. Try ${name}.`
    : `${beaten} of ${LANE.length} beaten. ${name} is next.`;
}

export default function Neighbours() {
  const { progress } = useServices();
  const call = nextCall(progress.saved.value);
  const beaten = LANE.filter((who) => progress.hasBeaten(who));
  const toLesson = call.to === "lesson";
  useBackdrop();
  useTitle("Call on a neighbour");
  useLayoutEffect(() => {
    focusFirst();
    document.activeElement?.closest(".stop")?.scrollIntoView({ block: "nearest", inline: "center" });
  }, []);
  return (
    <main class="lane">
      <BackLink />
      <header>
        <h1>Call on a neighbour</h1>
        <p class="lane-advice">{adviceOf(call, beaten.length)}</p>
      </header>
      <a
        class={`button small lane-lesson${toLesson ? " primary" : ""}`}
        href="#/learn/lesson"
        data-first={toLesson || undefined}
      >
        Take the lesson
      </a>
      <ol class="lane-map" aria-label="The lane’s seven bots, weakest first">
        {LANE.map((who) => (
          <Stop key={who} who={who} beaten={beaten.includes(who)} next={who === call.to} />
        ))}
      </ol>
    </main>
  );
}
