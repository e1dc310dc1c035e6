import "./practice.css";
import { isNeighbourKey, LANE } from "@hedgerow/shared/bots";
import { DUMMY_MODES, Practice, type PracticeFoe } from "@hedgerow/shared/coach";
import { TICK_RATE } from "@hedgerow/shared/duel";
import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Bout } from "../../bout/hud/bout.tsx";
import { FrameMeter } from "../../bout/hud/frame-meter.tsx";
import { MenuButton, useMenu } from "../../bout/hud/menu.tsx";
import { Button } from "../../ui/button.tsx";
import { useTitle } from "../../ui/page.tsx";
import { useServices } from "../../ui/services.ts";
import { coachedSession, freshSeed } from "./coached-session.ts";
import { KeptSeat } from "./kept-seat.tsx";
import { SchoolMenu } from "./school-menu.tsx";
import { TOOLS, type Tool, useShortcutLabel, useShortcuts } from "./shortcuts.ts";
import { SCHOOL } from "./text/coaching.ts";
import { describe, FOES, PRACTICE, SPEEDS } from "./text/practice.ts";

const CHOICES: PracticeFoe[] = [...DUMMY_MODES, ...LANE];

/** Solid shapes on a grid of 24. */
const SIGNS: Record<Tool | "play", string> = {
  rewind: "M12 5v14L2 12zM22 5v14l-10-7z",
  unstep: "M14 5v14L4 12zM17 5h3v14h-3z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
  play: "M7 4v16l13-8z",
  step: "M4 5h3v14H4zM10 5v14l10-7z",
  restart: "M12 1L6 6l6 5V7.5A5.5 5.5 0 116.5 13h-3A8.5 8.5 0 1012 4.5z",
};

function ToolButton({ tool, paused, use }: { tool: Tool; paused: boolean; use: (tool: Tool) => void }) {
  const face = tool === "pause" && paused ? "play" : tool;
  const shortcut = useShortcutLabel(tool);
  return (
    <Button
      class={`small practice-tool ${face === "play" ? "primary" : ""}`}
      aria-label={PRACTICE[face]}
      title={PRACTICE[face]}
      onClick={() => use(tool)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={SIGNS[face]} />
      </svg>
      {shortcut && (
        <kbd class="key" translate={false}>
          {shortcut}
        </kbd>
      )}
    </Button>
  );
}

export default function PracticeScreen() {
  const { announce } = useServices();
  const practice = useMemo(() => new Practice(freshSeed()), []);
  const session = useMemo(() => coachedSession(practice), [practice]);
  const [foe, setFoe] = useState<PracticeFoe>("stand");
  const [speed, setSpeed] = useState(1);
  const [paused, setPaused] = useState(false);
  const [walks, setWalks] = useState(true);
  const [bands, setBands] = useState(true);
  const [latest, setLatest] = useState("");
  const gap = useSignal("");
  const menu = useMenu(true);
  useTitle(SCHOOL.practice);
  useEffect(() => practice.face(foe), [practice, foe]);
  useEffect(() => {
    if (latest) announce(latest);
  }, [latest]);

  const neighbour = isNeighbourKey(foe) ? foe : null;
  session.speed = paused || menu.isOpen ? 0 : speed;
  session.view.rival.neighbour = neighbour;
  session.view.rival.name = neighbour ? FOES[neighbour] : PRACTICE.dummy;
  practice.dummy.walks = walks;

  function use(tool: Tool): void {
    if (tool === "pause") setPaused((was) => !was);
    else if (tool === "step" || tool === "unstep") {
      session.speed = 0;
      setPaused(true);
    }
    if (tool === "step") session.step();
    else if (tool !== "pause") {
      if (tool === "restart") practice.restart();
      else practice.rewind(tool === "rewind" ? 2 * TICK_RATE : 1);
      session.cut();
    }
  }
  useShortcuts(use, !menu.isOpen);

  function onFrame(): void {
    const { lastExchange, tuning } = practice.match;
    gap.value = PRACTICE.gap(practice.match.gap);
    setLatest(lastExchange ? describe(lastExchange, tuning) : "");
  }

  return (
    <main class="screen practice">
      <h1 class="unseen">{SCHOOL.practice}</h1>
      <KeptSeat />
      <Bout
        session={session}
        onFrame={onFrame}
        interactive={!menu.isOpen}
        score={false}
        calls={false}
        reachBands={bands}
      >
        <div class="practice-top">
          <section class="practice-tools" aria-label={PRACTICE.tools}>
            <MenuButton class="practice-menu" open={menu.open} />
            <select
              class="field practice-foe"
              aria-label={PRACTICE.foe}
              value={foe}
              onChange={({ currentTarget }) => setFoe(CHOICES[currentTarget.selectedIndex] ?? foe)}
            >
              {CHOICES.map((choice) => (
                <option key={choice} value={choice}>
                  {FOES[choice]}
                </option>
              ))}
            </select>
            <Button
              class="small practice-toggle"
              aria-pressed={walks}
              disabled={!!neighbour || foe === "stand"}
              onClick={() => setWalks(!walks)}
            >
              {PRACTICE.walks}
            </Button>
            <Button class="small practice-toggle" aria-pressed={bands} onClick={() => setBands(!bands)}>
              {PRACTICE.bands}
            </Button>
            <div class="practice-clock">
              <select
                class="field"
                aria-label={PRACTICE.speed}
                value={speed}
                onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
              >
                {SPEEDS.map(([value, label]) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </select>
              {TOOLS.map((tool) => (
                <ToolButton key={tool} tool={tool} paused={paused} use={use} />
              ))}
            </div>
          </section>
          <p class="practice-readout">
            <b>{gap}</b> {latest || (bands && PRACTICE.nothingYet)}
          </p>
        </div>
      </Bout>
      <FrameMeter view={session.view} />
      <SchoolMenu menu={menu} kicker={PRACTICE.paused} />
    </main>
  );
}
