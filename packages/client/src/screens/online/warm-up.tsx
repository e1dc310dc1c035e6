import { TICK_RATE } from "@hedgerow/shared/duel";
import { WARM_UP_TICKS } from "@hedgerow/shared/format";
import type { DuelConnection } from "../../net/duel-connection.ts";
import type { BoutView } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { useDocumentEvent } from "../../ui/hooks.ts";
import { useServices } from "../../ui/services.ts";
import { WARM_UP } from "../../ui/text/first-bout.ts";

/** Null unless `view` is of a warm-up. */
export const warmUpSecondsLeft = ({ warmUp, tick }: BoutView): number | null =>
  warmUp ? Math.max(0, Math.ceil((WARM_UP_TICKS - tick) / TICK_RATE)) : null;

/** Stands where the score would: the time left, and for a fencer the way to end it. */
export function WarmUpBar({ duel, seconds }: { duel: DuelConnection; seconds: number }) {
  const { device } = useServices();
  const { mySeat } = duel.room.value;
  useDocumentEvent("keydown", ({ key, repeat, target }) => {
    // Enter may still be down from accepting the invitation, or be meant for a control that has the focus.
    if (mySeat && key === "Enter" && !repeat && target === document.body) duel.begin();
  });
  return (
    <section class="score warm-up-bar" aria-label={WARM_UP.title}>
      <p class="warm-up-clock" role="timer" style={{ "--left": (seconds * TICK_RATE) / WARM_UP_TICKS }}>
        {seconds}
        <span class="unseen"> seconds</span>
      </p>
      <p class="warm-up-words">
        <b>{WARM_UP.title}</b>
        {mySeat ? <span class={mySeat}>{WARM_UP.side[mySeat]}</span> : WARM_UP.unscored}
      </p>
      {mySeat && (
        <Button class="small primary" aria-disabled={duel.requests.value.begin} onClick={() => duel.begin()}>
          {WARM_UP.begin}
          {device.value === "keyboard" && (
            <span class="key" aria-hidden="true">
              Enter
            </span>
          )}
        </Button>
      )}
    </section>
  );
}
