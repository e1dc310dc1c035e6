import { useState } from "preact/hooks";
import type { Visit } from "../../net/visit.ts";
import { Comforts } from "../../ui/comforts.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Rebinding } from "../../ui/rebinding.tsx";
import { InviteLink } from "./summons.tsx";

export function BoutMenu({ visit, close }: { visit: Visit; close(): void }) {
  const [rebinding, setRebinding] = useState(false);
  const { code, mySeat, stage, neighbour } = visit.room.value;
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
      <Comforts />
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
