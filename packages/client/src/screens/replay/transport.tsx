import { useEffect } from "preact/hooks";
import { keyLabel } from "../../input/labels.ts";
import { type Deck, SPEEDS } from "./deck.ts";
import { Icon, type IconName } from "./icon.tsx";
import { caseName, clockAt, describeExchange, heardOn, REPLAY_TEXT, resultOf, VERDICTS } from "./text.ts";

/** By physical key. */
const SHORTCUTS: Record<string, ((deck: Deck) => void) | undefined> = {
  Space: (deck) => deck.toggle(),
  KeyK: (deck) => deck.toggle(),
  Comma: (deck) => deck.nudge(-1),
  Period: (deck) => deck.nudge(1),
  KeyJ: (deck) => deck.showAdjacentTouch(-1),
  KeyL: (deck) => deck.showAdjacentTouch(1),
  Minus: (deck) => deck.shiftSpeed(-1),
  Equal: (deck) => deck.shiftSpeed(1),
};

function useShortcuts(deck: Deck): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { code, target } = event;
      const shortcut = SHORTCUTS[code];
      if (!shortcut || event.ctrlKey || event.metaKey || event.altKey) return;
      // Space presses whichever button has the focus, and a dialog has keys of its own.
      if (target instanceof Element && target.closest(code === "Space" ? "dialog, button, select" : "dialog"))
        return;
      event.preventDefault();
      shortcut(deck);
    }
    document.addEventListener("keydown", onKeyDown);
    return () => document.removeEventListener("keydown", onKeyDown);
  }, [deck]);
}

const MODE_ICONS = { playing: "pause", paused: "play", ended: "again" } as const;

export function Transport({ deck }: { deck: Deck }) {
  useShortcuts(deck);
  const mode = deck.mode.value;
  const button = (icon: IconName, label: string, code: string) => (
    <button
      type="button"
      class={code === "KeyK" ? "button replay-play" : "button"}
      aria-label={label}
      title={`${label} (${keyLabel(code)})`}
      data-first={code === "KeyK" || undefined}
      onClick={() => SHORTCUTS[code]?.(deck)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="replay-transport">
      {button("previousTouch", REPLAY_TEXT.previousTouch, "KeyJ")}
      {button("stepBack", REPLAY_TEXT.stepBack, "Comma")}
      {button(MODE_ICONS[mode], REPLAY_TEXT.modes[mode], "KeyK")}
      {button("stepOn", REPLAY_TEXT.stepOn, "Period")}
      {button("nextTouch", REPLAY_TEXT.nextTouch, "KeyL")}
    </div>
  );
}

export function Speed({ deck }: { deck: Deck }) {
  const speed = deck.speed.value;
  const button = (label: string, code: string, sign: string, limit: number | undefined) => (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-disabled={speed === limit}
      title={`${label} (${keyLabel(code)})`}
      onClick={() => SHORTCUTS[code]?.(deck)}
    >
      {sign}
    </button>
  );
  return (
    <div class="replay-speed">
      {button(REPLAY_TEXT.slower, "Minus", "−", SPEEDS[0])}
      <output aria-label={REPLAY_TEXT.speed}>{speed}×</output>
      {button(REPLAY_TEXT.faster, "Equal", "+", SPEEDS.at(-1))}
    </div>
  );
}

export function Clock({ deck }: { deck: Deck }) {
  const tick = deck.tick.value;
  return (
    <p class="replay-clock">
      <b>{clockAt(tick)}</b> / {clockAt(deck.session.replay.recording.ticks)} <small>tick {tick}</small>
    </p>
  );
}

/** The case's name, then each attack as it ends, and at last the result. */
export function Caption({ deck }: { deck: Deck }) {
  const { replay } = deck.session;
  const exchange = deck.lastExchange.value;
  const mode = deck.mode.value;
  let [heading, words, tint] = [caseName(replay), heardOn(replay), ""];
  if (mode === "ended") [heading, words, tint] = ["So ruled", resultOf(replay), replay.winner];
  else if (exchange)
    [heading, words, tint] = [VERDICTS[exchange.verdict], describeExchange(replay, exchange), exchange.seat];
  return (
    <p class={`replay-caption ${tint}`} aria-live={mode === "playing" ? "off" : "polite"}>
      <b>{heading}</b> {words}
    </p>
  );
}
