import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { focusFirst } from "../input/focus.ts";
import { InviteLink } from "../menus/summons.tsx";
import type { Visit } from "../net/visit.ts";
import { Comforts } from "../settings/comforts.tsx";
import { Rebinding } from "../settings/rebinding.tsx";

export function BoutMenu({ visit, close }: { visit: Visit; close(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const [rebinding, setRebinding] = useState(false);
  const { code, mySeat, stage, neighbour } = visit.room.value;
  const atStake = mySeat !== null && (stage === "fencing" || stage === "paused");
  useLayoutEffect(() => {
    dialog.current?.showModal();
    focusFirst();
  }, []);
  return (
    <dialog ref={dialog} class="bout-menu" aria-labelledby="bout-menu" onClose={close}>
      <div class="card notice">
        <header>
          <h2 id="bout-menu">{atStake ? "The bout goes on" : "Menu"}</h2>
        </header>
        <div class="row centred">
          <button
            type="button"
            class="button primary"
            onClick={() => dialog.current?.close()}
            data-back
            data-first
          >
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
        <div class="stack">
          <h3>Let others watch</h3>
          <InviteLink code={code} />
        </div>
      </div>
    </dialog>
  );
}
