import "./title.css";
import "./title-small.css";
import "./title-notices.css";
import { useEffect } from "preact/hooks";
import { focusFirst } from "../../input/focus.ts";
import { useBackdrop } from "../../ui/backdrop.ts";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { NameField } from "../../ui/name-field.tsx";
import { useTitle } from "../../ui/page.tsx";
import { Reminders } from "../../ui/reminders.tsx";
import { useServices } from "../../ui/services.ts";
import { TRIANGLE } from "../../ui/text/controls.ts";
import { LawnList, useListedBouts } from "./lawn-list.tsx";
import { Strokes, Triangle } from "./triangle.tsx";

const WAYS_IN: { to: string; icon: IconName; title: string; note: string }[] = [
  { to: "#/challenge", icon: "letter", title: "Challenge a friend", note: "Send a link. No account." },
  { to: "#/neighbours", icon: "gate", title: "Call on a neighbour", note: "Seven of them, all difficult." },
  { to: "#/quick", icon: "swords", title: "Quick match", note: "Quarrel with a stranger." },
];

const ELSEWHERE = [
  ["#/learn", "Learn"],
  ["#/practice", "Practice"],
  ["#/join", "Enter a code"],
  ["#/yard", "The Yard"],
  ["#/record", "Your record"],
  ["#/replay", "Open a replay"],
  ["#/settings", "Settings"],
];

const showLawns = () => document.getElementById("lawns")?.focus();

export default function Title() {
  const { device, reducedMotion, progress } = useServices();
  const bouts = useListedBouts();
  const { lessonDone, wins } = progress.saved.value;
  const showMore = () =>
    scrollTo({ top: innerHeight - 60, behavior: reducedMotion.peek() ? "instant" : "smooth" });
  useBackdrop();
  useTitle("");
  useEffect(() => {
    if (device.peek() === "pad") focusFirst();
  }, []);

  return (
    <main class="title">
      <div class="hero">
        <header class="sign">
          <p class="sign-over">By order of the parish</p>
          <h1>Hedgerow Assizes</h1>
          <p class="sign-under">Two neighbours. One boundary. Swords.</p>
        </header>
        {!lessonDone && Object.keys(wins).length === 0 && (
          <a class="newcomer" href="#/learn/lesson">
            New to the lane? Learn in two minutes
          </a>
        )}
        <nav class="ways-in" aria-label="Play">
          {WAYS_IN.map(({ to, icon, title, note }, at) => (
            <a key={to} class="way-in" href={to} data-first={at === 0 || undefined}>
              <Icon name={icon} />
              <span class="way-title">{title}</span>
              <span class="way-note">{note}</span>
            </a>
          ))}
        </nav>
        <div class="glance">
          {device.value !== "touch" && <Reminders />}
          <p>{TRIANGLE}</p>
          <button type="button" class="more" onClick={showMore}>
            More
          </button>
        </div>
      </div>
      <div class="wayside">
        <nav class="signpost" aria-label="More">
          {ELSEWHERE.map(([to, words]) => (
            <a key={to} href={to}>
              {words}
            </a>
          ))}
          {bouts && bouts.length > 0 && (
            <button type="button" class="live" onClick={showLawns}>
              Watch ({bouts.length})
            </button>
          )}
        </nav>
        <div class="doorplate">
          <NameField />
        </div>
      </div>
      <div class="notices board">
        <section class="card notice" aria-labelledby="triangle">
          <header>
            <p class="kicker">By-law the first</p>
            <h2 id="triangle">What beats what</h2>
          </header>
          <Triangle />
          <p>
            Distance beats all three: make them miss, then strike. Each touch moves the boundary. Drive it to
            their hedge, and the garden is yours.
          </p>
        </section>
        <section class="card notice" aria-labelledby="strokes">
          <header>
            <p class="kicker">By-law the second</p>
            <h2 id="strokes">Permitted implements</h2>
          </header>
          <Strokes />
          <a class="button" href="#/learn/lesson">
            Take the two-minute lesson
          </a>
        </section>
        <section class="card notice" aria-labelledby="lawns">
          <header>
            <p class="kicker">Open to the public</p>
            <h2 id="lawns" tabIndex={-1}>
              Now on the lawns
            </h2>
          </header>
          <LawnList bouts={bouts} />
        </section>
      </div>
    </main>
  );
}
