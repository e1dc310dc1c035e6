import "./review.css";
import { neighbourOf } from "@hedgerow/shared/bots";
import { clockAt, otherSeat, SEATS, TICK_RATE } from "@hedgerow/shared/duel";
import { houseRulesOf } from "@hedgerow/shared/replay";
import { explainMoment, type Moment, postsLost, REVIEW_NOTES, type Review } from "@hedgerow/shared/review";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { PlaybackControls } from "./playback-controls.ts";
import { ReviewChart } from "./review-chart.tsx";
import type { ReviewState } from "./review-state.ts";
import { REVIEW_TEXT } from "./review-text.ts";
import type { Takeover } from "./takeover-session.ts";
import { fencerName } from "./text.ts";

/** A moment is watched with this much of the bout on either side. */
const CLIP_TICKS = 1.5 * TICK_RATE;

interface PanelProps {
  state: ReviewState;
  controls: PlaybackControls;
  begin(takeover: Takeover): void;
}

function useReturningFocus(state: ReviewState, ...controls: ReviewState["focusNext"][]): void {
  useLayoutEffect(() => {
    if (!controls.includes(state.focusNext)) return;
    document.querySelector<HTMLElement>(`.review-${state.focusNext}`)?.focus();
    state.focusNext = null;
  }, [state]);
}

export function ReviewButton({ state }: Pick<PanelProps, "state">) {
  useReturningFocus(state, "open");
  return (
    <Button class="small review-open" onClick={() => state.setOpen(true)}>
      <Icon name="chart" />
      {REVIEW_TEXT.open}
    </Button>
  );
}

function Findings({ state, controls, begin, review }: PanelProps & { review: Review }) {
  const { replay } = controls.session;
  const seat = state.seat.value;
  const chosen = state.chosen.value;
  const moments = review.moments[seat];
  const who = seat === state.ownSeat ? "You" : `\u2068${fencerName(replay, seat)}\u2069`;

  // On a small screen a moment unfolds below the fold.
  const hasChosen = useRef(false);
  useLayoutEffect(() => {
    if (hasChosen.current)
      document.querySelector(".review-moments .chosen")?.scrollIntoView({ block: "nearest" });
    hasChosen.current = false;
  }, [chosen]);

  function choose(at: number): void {
    hasChosen.current = at !== chosen;
    state.chosen.value = at;
    controls.setPlaying(false);
    controls.seek(moments[at]?.tick ?? 0);
  }
  const watch = ({ tick, lastTick }: Moment) =>
    controls.playClip(Math.max(0, tick - CLIP_TICKS), lastTick + CLIP_TICKS);
  function retry({ retryTick, seenTick }: Moment): void {
    choose(chosen);
    state.focusNext = "retry";
    const neighbour = neighbourOf(replay[otherSeat(seat)].neighbour) ?? "wickham";
    begin({ tick: retryTick, seat, neighbour, recordedUntil: seenTick });
  }

  return (
    <>
      <ReviewChart controls={controls} review={review} seat={seat} chosen={chosen} choose={choose} />
      {moments.length === 0 ? (
        <p>{REVIEW_NOTES.noMoments}</p>
      ) : (
        <ol class="review-moments" aria-label={REVIEW_TEXT.moments}>
          {moments.map((moment, at) => {
            const { title, did, better, cost } = explainMoment(moment, who);
            return (
              <li key={at} class={at === chosen ? "chosen" : undefined}>
                <button
                  type="button"
                  class="review-summary"
                  aria-expanded={at === chosen}
                  onClick={() => choose(at)}
                >
                  <span class="review-pin">{at + 1}</span> <b>{title}</b>{" "}
                  <small>
                    {clockAt(moment.tick)} <span class="review-cost">−{postsLost(moment)}</span>
                  </small>
                </button>
                {at === chosen && (
                  <div class="review-detail">
                    <p class="may-name">
                      {did} <strong>{better}</strong> {cost}
                    </p>
                    <Button class="small" onClick={() => watch(moment)}>
                      <Icon name="play" />
                      {REVIEW_TEXT.watch}
                    </Button>
                    <Button class="small primary review-retry" onClick={() => retry(moment)}>
                      <Icon name="sword" />
                      {REVIEW_TEXT.retry}
                    </Button>
                  </div>
                )}
              </li>
            );
          })}
        </ol>
      )}
      <p class="review-notes">
        {REVIEW_NOTES.fromBots} {houseRulesOf(replay.recording.rules).length > 0 && REVIEW_NOTES.houseRules}{" "}
        {!review.isDecided && REVIEW_NOTES.unfinished}
      </p>
    </>
  );
}

/** Beside the garden where there is room, and otherwise in place of the viewer's controls. */
export function ReviewPanel(props: PanelProps) {
  const { state, controls } = props;
  const review = state.review.value;
  useEffect(() => state.start(), [state]);
  useReturningFocus(state, "close", "retry");
  return (
    <section class="review" aria-labelledby="review-title">
      <header>
        <h2 id="review-title">{REVIEW_TEXT.title}</h2>
        <fieldset class="review-seats" aria-label={REVIEW_TEXT.whose}>
          {SEATS.map((seat) => (
            <Button
              key={seat}
              class={`small ${seat}`}
              aria-pressed={seat === state.seat.value}
              onClick={() => {
                state.seat.value = seat;
                state.chosen.value = 0;
              }}
            >
              <bdi>{fencerName(controls.session.replay, seat)}</bdi>
            </Button>
          ))}
        </fieldset>
        <Button
          class="small review-close"
          aria-label={REVIEW_TEXT.close}
          title={REVIEW_TEXT.close}
          data-back
          onClick={() => state.setOpen(false)}
        >
          <Icon name="cross" />
        </Button>
      </header>
      <div class="review-body">
        {typeof review === "object" ? (
          <Findings {...props} review={review} />
        ) : (
          <p class="fine centred" role="status">
            {REVIEW_TEXT[review]}
          </p>
        )}
        {review === "failed" && <Button onClick={() => state.start()}>{REVIEW_TEXT.reload}</Button>}
      </div>
    </section>
  );
}
