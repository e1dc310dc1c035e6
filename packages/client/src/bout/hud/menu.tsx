import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { DisplaySettings } from "../../ui/display-settings.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useLeaveGuard } from "../../ui/leave-guard.tsx";
import { Rebinding } from "../../ui/rebinding.tsx";
import { useServices } from "../../ui/services.ts";

/** Escape and a pad's Start press it. `class` places it: in the top left corner, unless given. */
export function MenuButton({ open, class: place = "corner-left" }: { open(): void; class?: string }) {
  return (
    <Button class={`small ${place}`} onClick={() => open()} data-back>
      <Icon name="menu" /> <span>Menu</span>
    </Button>
  );
}

/** A menu's state. While `atStake`, any attempt to leave opens it, and `heading` is where that would have led. */
export function useMenu(atStake: boolean) {
  const [menu, setMenu] = useState<{ heading?: string | undefined } | null>(null);
  const open = (heading?: string) => setMenu({ heading });
  useLeaveGuard(atStake, open);
  return { isOpen: menu !== null, heading: menu?.heading, open, close: () => setMenu(null) };
}

export type Menu = ReturnType<typeof useMenu>;

/** Belongs in the menu of every bout that `teaches`. */
export function NoMoreHelp() {
  const { experience } = useServices();
  if (!experience.needsHelp) return null;
  return (
    <Button class="small" onClick={() => experience.dismiss()}>
      No more hints or reach bands
    </Button>
  );
}

interface BoutMenuProps {
  kicker: string | undefined;
  close(): void;
  /** The ways out, set beside the way back. */
  choices: ComponentChildren;
  /** Set below the settings. */
  children?: ComponentChildren;
}

export function BoutMenu({ kicker, close, choices, children }: BoutMenuProps) {
  const [rebinding, setRebinding] = useState(false);
  return (
    <Dialog title="Menu" kicker={kicker} close={close}>
      <div class="row menu-choices">
        <Button class="primary" onClick={close} data-back data-first>
          Back to the lawn
        </Button>
        {choices}
      </div>
      <DisplaySettings />
      <Button class="small" aria-expanded={rebinding} onClick={() => setRebinding(!rebinding)}>
        Change the controls
      </Button>
      {rebinding && <Rebinding />}
      {children}
    </Dialog>
  );
}
