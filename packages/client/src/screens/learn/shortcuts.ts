/** Keys and pad buttons for the practice lawn's clock. Each gives way to a fencing control that is bound to it. */
import { useEffect, useRef } from "preact/hooks";
import { controlOf } from "../../platform/bindings.ts";
import type { Settings } from "../../platform/settings.ts";
import { useDocumentEvent } from "../../ui/hooks.ts";
import { useServices } from "../../ui/services.ts";

export const TOOLS = ["rewind", "unstep", "pause", "step", "restart"] as const;
export type Tool = (typeof TOOLS)[number];

const KEYS: Record<Tool, string> = {
  rewind: "KeyR",
  unstep: "Comma",
  pause: "KeyP",
  step: "Period",
  restart: "KeyN",
};
const PUNCTUATION: Record<string, string | undefined> = { Comma: ",", Period: "." };
const BUTTONS: Partial<Record<Tool, number>> = { rewind: 6, pause: 10, step: 4, restart: 11 };

const keyOf = ({ keys }: Settings, tool: Tool) => (controlOf(keys, KEYS[tool]) ? undefined : KEYS[tool]);

function buttonOf({ buttons }: Settings, tool: Tool): number | undefined {
  const button = BUTTONS[tool];
  return button === undefined || controlOf(buttons, button) ? undefined : button;
}

/** What to press for a tool on the device in use, if anything. */
export function useShortcutLabel(tool: Tool): string | undefined {
  const { device, settings, labels } = useServices();
  const [key, button] = [keyOf(settings.value, tool), buttonOf(settings.value, tool)];
  if (device.value === "pad") return button === undefined ? undefined : labels.of(button);
  return device.value === "keyboard" && key ? (PUNCTUATION[labels.of(key)] ?? labels.of(key)) : undefined;
}

export function useShortcuts(use: (tool: Tool) => void, enabled: boolean): void {
  const { device, settings, onSpareButton } = useServices();
  const latest = useRef(use);
  latest.current = enabled ? use : () => {};
  useDocumentEvent("keydown", (event) => {
    const tool = TOOLS.find((one) => keyOf(settings.value, one) === event.code);
    if (!tool || !enabled || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    device.value = "keyboard";
    // Holding a key steps on and on.
    if (!event.repeat || tool === "step" || tool === "unstep") use(tool);
  });
  useEffect(
    () =>
      onSpareButton((button) => {
        const tool = TOOLS.find((one) => BUTTONS[one] === button);
        if (tool) latest.current(tool);
      }),
    [],
  );
}
