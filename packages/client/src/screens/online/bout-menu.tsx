import { useState } from "preact/hooks";
import type { DuelConnection } from "../../net/duel-connection.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { DisplaySettings } from "../../ui/display-settings.tsx";
import { Rebinding } from "../../ui/rebinding.tsx";
import { InviteLink } from "./waiting-room.tsx";

export function BoutMenu({ duel, close }: { duel: DuelConnection; close(): void }) {
  const [rebinding, setRebinding] = useState(false);
  const { code, mySeat, stage, neighbour } = duel.room.value;
  const atStake = mySeat !== null && (stage === "fencing" || stage === "paused");
  return (
    <Dialog title="Menu" kicker={atStake ? "The bout does not wait" : undefined} close={close}>
      <div class="row menu-choices">
        <button type="button" class="button primary" onClick={close} data-back data-first>
          Back to the lawn
        </button>
        <a class={atStake ? "button danger" : "button"} href={neighbour ? "#/neighbours" : "#/"}>
          {atStake ? "Leave and forfeit" : "Leave"}
        </a>
      </div>
      <DisplaySettings />
      <button
        type="button"
        class="button small"
        aria-expanded={rebinding}
        onClick={() => setRebinding(!rebinding)}
      >
        Change the controls
      </button>
      {rebinding && <Rebinding />}
      <h3>Let others watch</h3>
      <InviteLink code={code} />
    </Dialog>
  );
}
