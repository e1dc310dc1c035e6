import type { ReadonlySignal } from "@preact/signals";
import { controlOf } from "../platform/bindings.ts";
import type { Settings } from "../platform/settings.ts";
import type { FencerInput } from "./fencer-input.ts";
import { goBack, type Heading, moveFocus } from "./focus.ts";
import type { InputLabels } from "./labels.ts";

const HEADINGS: Record<string, Heading | undefined> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

const TEXT_FIELD = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";

function keepsArrow(target: Element, heading: Heading): boolean {
  if (target.matches("textarea, select, [role=log], [role=slider], [data-arrows]")) return true;
  return (heading === "left" || heading === "right") && target.matches(`${TEXT_FIELD}, [type=range]`);
}

export function listenToKeys(
  fencerInput: FencerInput,
  labels: InputLabels,
  settings: ReadonlySignal<Settings>,
): void {
  /** Tab was the last way that focus moved, so Space and the arrows are meant for the control and not the fencer. */
  let tabbed = false;

  function onKeyDown(event: KeyboardEvent): void {
    const { code, target } = event;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const element = target instanceof Element ? target : document.body;
    const typing = element.matches(TEXT_FIELD);
    // A phone's own keyboard does not make it a desktop.
    if (!typing) fencerInput.device.value = "keyboard";
    labels.learnKey(event);
    if (code === "Tab" || code === "Enter" || code === "Escape") tabbed = code === "Tab";
    if (code === "Escape") {
      event.preventDefault();
      if (!event.repeat) goBack();
      return;
    }

    const heading = HEADINGS[code];
    const control = typing ? undefined : controlOf(settings.peek().keys, code);
    const forMenu = tabbed && element !== document.body && (heading || code === "Space");
    if (control && fencerInput.isCaptured && !forMenu) {
      event.preventDefault();
      tabbed = false;
      // A repeat restores a direction that was already down when the page loaded or regained focus.
      if (!event.repeat || control === "left" || control === "right")
        fencerInput.press(`key:${code}`, control);
    } else if (heading && (forMenu || !fencerInput.isCaptured) && !keepsArrow(element, heading)) {
      event.preventDefault();
      moveFocus(heading);
    }
  }

  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", ({ code, key }) => {
    // macOS reports no release of a key that comes up while Command is down.
    if (key === "Meta") fencerInput.releaseAll("key:");
    fencerInput.release(`key:${code}`);
  });
  addEventListener("blur", () => fencerInput.releaseAll());
  addEventListener("contextmenu", () => fencerInput.releaseAll("key:"));
  document.addEventListener("visibilitychange", () => fencerInput.releaseAll());
  addEventListener("pointerdown", ({ pointerType }) => {
    tabbed = false;
    if (pointerType !== "mouse") fencerInput.device.value = "touch";
  });
  addEventListener("focus", () => labels.readLayout());
  labels.readLayout();
}
