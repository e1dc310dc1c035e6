import type { Seat } from "@hedgerow/shared/duel";
import { useRef } from "preact/hooks";
import { HINTS, type HintKey } from "../../ui/text/first-bout.ts";
import { Words } from "../../ui/words.tsx";
import { URGENT_HINTS } from "./hints.ts";
import { ASIDES, type Readout } from "./readout.ts";

function wordsOf(hint: HintKey, seat: Seat | null): string {
  const [towards, away] = seat === "rival" ? ["{left}", "{right}"] : ["{right}", "{left}"];
  return HINTS[hint].replace("{in}", towards).replace("{out}", away);
}

/** The last hint is kept in the page after it has gone, so that it can fade. */
function Hint({ hint, seat }: { hint: HintKey | null; seat: Seat | null }) {
  const last = useRef(hint);
  last.current = hint ?? last.current;
  if (!last.current) return null;
  const urgent = URGENT_HINTS.includes(last.current);
  return (
    <p class={`hint ${urgent ? "urgent" : ""} ${hint ? "" : "gone"}`} key={last.current}>
      <Words text={wordsOf(last.current, seat)} />
    </p>
  );
}

/**
 * A call and a hint share one place in the sky, since a phone has no second one that is clear of the fencers.
 * The live region reads the calls out, so they are hidden from screen readers here.
 */
export function Calls({ readout, hint }: { readout: Readout; hint: HintKey | null }) {
  const said = readout.call.value;
  const talk = readout.talk.value;
  const call = hint && (URGENT_HINTS.includes(hint) || said?.key === "allez") ? null : said;
  return (
    <div class="calls may-name" aria-hidden="true">
      {talk && (
        <p class="talk" key={talk.untilMs}>
          {talk.words}
        </p>
      )}
      {call ? (
        <div class={`call ${call.seat ?? ""} ${ASIDES.includes(call.key) ? "aside" : ""}`} key={call.key}>
          <p class="call-heading">{call.heading}</p>
          {call.cause && <p class="call-cause">{call.cause}</p>}
          {call.remark && <p class="call-remark">{call.remark}</p>}
        </div>
      ) : (
        <Hint hint={hint} seat={readout.score.value?.mySeat ?? null} />
      )}
    </div>
  );
}
