/** Keys and pad buttons for the practice lawn's clock. Each gives way to a fencing control that is bound to it. */
import { useEffect, useRef } from "preact/hooks";
import { device } from "../../input/hands.ts";
import { buttonLabel, keyLabel } from "../../input/labels.ts";
import { controlOf } from "../../platform/bindings.ts";
import { everyFrame } from "../../platform/frames.ts";
import { settings } from "../../platform/settings.ts";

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

const keyOf = (tool: Tool) => (controlOf(settings.value.keys, KEYS[tool]) ? undefined : KEYS[tool]);

function buttonOf(tool: Tool): number | undefined {
  const button = BUTTONS[tool];
  return button === undefined || controlOf(settings.value.buttons, button) ? undefined : button;
}

/** What to press for a tool on the device in use, if anything. */
export function shortcutLabel(tool: Tool): string | undefined {
  const [key, button] = [keyOf(tool), buttonOf(tool)];
  if (device.value === "pad") return button === undefined ? undefined : buttonLabel(button);
  return device.value === "keyboard" && key ? (PUNCTUATION[keyLabel(key)] ?? keyLabel(key)) : undefined;
}

export function useShortcuts(use: (tool: Tool) => void): void {
  const latest = useRef(use);
  latest.current = use;
  useEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const tool = TOOLS.find((one) => keyOf(one) === event.code);
      if (!tool || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      device.value = "keyboard";
      // Holding a key steps on and on.
      if (!event.repeat || tool === "step" || tool === "unstep") latest.current(tool);
    }
    let down: Tool[] = [];
    const stop = everyFrame("input", () => {
      if (device.peek() !== "pad") return;
      const pads = navigator.getGamepads();
      const now = TOOLS.filter((tool) => pads.some((pad) => pad?.buttons[buttonOf(tool) ?? -1]?.pressed));
      for (const tool of now) if (!down.includes(tool)) latest.current(tool);
      down = now;
    });
    document.addEventListener("keydown", onKey);
    return () => {
      stop();
      document.removeEventListener("keydown", onKey);
    };
  }, []);
}
