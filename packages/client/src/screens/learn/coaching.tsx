/** What the lesson and the drills lay over the garden. */
import "./coaching.css";
import type { Cue, Outcome } from "@hedgerow/shared/coach";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { focusFirst } from "../../input/focus.ts";
import { Prompt } from "../../ui/prompt.tsx";
import { useAnnounceWords, Words } from "../../ui/words.tsx";
import { CUES, type Remark } from "./text/coaching.ts";

/** Returns a function to call on each frame. It renders again only when one of its arguments has changed. */
export function useRefresh(): (...facts: unknown[]) => void {
  const [, setKey] = useState("");
  return (...facts) => setKey(facts.join());
}

export interface Verdict extends Remark {
  outcome: Outcome;
}

/** How long a verdict stays up. Bad news has advice in it, and so needs longer. */
const SHOWN_MS = { pass: 2600, miss: 3600 };

/** The latest verdict while it is fresh, which is also read aloud. */
export function useFresh(verdict: Verdict | null): Verdict | null {
  const say = useAnnounceWords();
  const [stale, setStale] = useState<Outcome>();
  const outcome = verdict?.outcome;
  useEffect(() => {
    if (!verdict) return;
    say(verdict.heading, verdict.words);
    const dwells = verdict.outcome.miss || verdict.outcome.task.goal === "sight";
    const timer = setTimeout(() => setStale(outcome), SHOWN_MS[dwells ? "miss" : "pass"]);
    return () => clearTimeout(timer);
  }, [outcome]);
  return outcome === stale ? null : verdict;
}

interface PlacardProps {
  title: string;
  /** Set either side of the title. */
  before: ComponentChildren;
  after: ComponentChildren;
  words: string;
  verdict: Verdict | null;
  cue?: Cue | null;
}

/** The task in hand, and under it the last verdict or the cue. A cue to strike will not wait for a verdict to be read. */
export function Placard({ title, before, after, words, verdict, cue }: PlacardProps) {
  const say = useAnnounceWords();
  useEffect(() => say(title, words), [title]);
  const urgent = cue && cue !== "forward" && cue !== "back";
  return (
    <div class="coach">
      <section class="card coach-placard" key={title}>
        <header>
          {before}
          <h1>{title}</h1>
          {after}
        </header>
        <p>
          <Words text={words} />
        </p>
      </section>
      {verdict && !urgent ? (
        <div class={`coach-verdict ${verdict.outcome.miss ? "miss" : "pass"}`} key={verdict.heading}>
          <p class="call-heading">{verdict.heading}</p>
          <p class="call-remark">
            <Words text={verdict.words} />
          </p>
        </div>
      ) : (
        cue && (
          <p class={urgent ? "coach-cue urgent" : "coach-cue"} key={cue}>
            <Prompt control={urgent ? cue : cue === "back" ? "left" : "right"} /> {CUES[cue]}
          </p>
        )
      )}
    </div>
  );
}

/** One mark for each round: passed, missed, or still to come. */
export function Pips({ marks, of, label }: { marks: boolean[]; of: number; label: string }) {
  return (
    <span class="coach-pips" role="img" aria-label={label}>
      {Array.from({ length: of }, (_, at) => (
        <i key={at} class={at >= marks.length ? "" : marks[at] ? "pass" : "miss"} />
      ))}
    </span>
  );
}

interface NoticeProps {
  kicker: string;
  title: string;
  /** Read aloud after the title. */
  gist: string;
  children: ComponentChildren;
}

/** A notice over the stilled bout, which takes the focus. */
export function Notice({ kicker, title, gist, children }: NoticeProps) {
  const say = useAnnounceWords();
  useEffect(() => {
    focusFirst();
    say(title, gist);
  }, [title]);
  return (
    <div class="coach-veil">
      <section class="card notice">
        <header>
          <p class="kicker">{kicker}</p>
          <h1>{title}</h1>
        </header>
        {children}
      </section>
    </div>
  );
}
