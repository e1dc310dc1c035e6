import { houseRulesOf } from "@hedgerow/shared/replay";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import type { ReplaySession } from "./replay-session.ts";
import { caseName, papersOf, REPLAY_TEXT } from "./text.ts";

/** Stays in view while a bout plays that is not this site's own, or not under the stock rules. */
export function Stamps({ session }: { session: ReplaySession }) {
  return (
    <>
      {session.source === "file" && <p class="chip">{REPLAY_TEXT.fromFile}</p>}
      {houseRulesOf(session.replay.recording.rules).length > 0 && (
        <p class="chip">{REPLAY_TEXT.houseRules}</p>
      )}
    </>
  );
}

/** How the bout ended, on whose word, and under what rules. `line` is where the boundary stood at the end. */
export function Papers({ session, line, close }: { session: ReplaySession; line: number; close(): void }) {
  const houseRules = houseRulesOf(session.replay.recording.rules);
  return (
    <Dialog title={REPLAY_TEXT.papersTitle} kicker={caseName(session.replay)} close={close}>
      <dl class="replay-papers may-name">
        {papersOf(session, line).map(([heading, words]) => (
          <div key={heading}>
            <dt class="label">{heading}</dt>
            <dd>{words}</dd>
          </div>
        ))}
        {houseRules.length > 0 && (
          <div>
            <dt class="label">{REPLAY_TEXT.houseRules}</dt>
            <dd translate={false}>{houseRules.map(({ key, value }) => `${key}\u00a0${value}`).join(", ")}</dd>
          </div>
        )}
      </dl>
      <div class="row centred">
        <Button data-back data-first onClick={close}>
          {REPLAY_TEXT.close}
        </Button>
      </div>
    </Dialog>
  );
}
