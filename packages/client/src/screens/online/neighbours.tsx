import "./neighbours.css";
import { LANE, type NeighbourKey } from "@hedgerow/shared/bots";
import { useLayoutEffect } from "preact/hooks";
import { Portrait } from "../../bout/hud/portrait.tsx";
import { focusFirst } from "../../input/focus.ts";
import { useBackdrop } from "../../ui/backdrop.ts";
import { BackLink, useTitle } from "../../ui/page.tsx";
import { useServices } from "../../ui/services.ts";
import { PACKETS } from "../../ui/text/neighbours.ts";

function Packet({ who, beaten, first }: { who: NeighbourKey; beaten: boolean; first: boolean }) {
  const { title, latin, hardiness, habit } = PACKETS[who];
  const rank = LANE.indexOf(who) + 1;
  return (
    <a class={`packet ${who}`} href={`#/call/${who}`} data-first={first || undefined}>
      <Portrait who={who} />
      <span class="packet-name">{title}</span>
      <i class="packet-latin" lang="la">
        {latin}
      </i>
      <span class="packet-habit">{habit}</span>
      <span class="packet-foot">
        {hardiness}
        <span class="thorns" role="img" aria-label={`Difficulty ${rank} of 3`}>
          {LANE.map((key, at) => (
            <i key={key} class={at < rank ? "sharp" : undefined} />
          ))}
        </span>
      </span>
      {beaten && <span class="stamp">Beaten</span>}
    </a>
  );
}

export default function Neighbours() {
  const { progress } = useServices();
  const next = LANE.find((key) => !progress.hasBeaten(key)) ?? "ashcombe";
  useBackdrop();
  useTitle("Call on a neighbour");
  useLayoutEffect(() => void focusFirst(), []);
  return (
    <main class="page wide">
      <BackLink />
      <div class="lane">
        <h1>Call on a neighbour</h1>
        <div class="packets">
          {LANE.map((who) => (
            <Packet key={who} who={who} beaten={progress.hasBeaten(who)} first={who === next} />
          ))}
        </div>
        <a class="button small" href="#/learn/lesson">
          Never held a sword? Take the lesson
        </a>
      </div>
    </main>
  );
}
