import { device } from "../input/hands.ts";
import { buttonLabel, keyLabel } from "../input/labels.ts";
import type { Control } from "../platform/bindings.ts";
import { settings } from "../platform/settings.ts";
import { CONTROL_NAMES } from "./text/controls.ts";

/** What to press for a control on the device in use: "J", "RB", "Thrust". A component that calls this follows changes. */
export function promptFor(control: Control): string {
  if (device.value === "touch") return { left: "◀", right: "▶" }[control as string] ?? CONTROL_NAMES[control];
  const { keys, buttons } = settings.value;
  const input = (device.value === "pad" ? buttons : keys)[control].find((one) => one !== null) ?? null;
  if (input === null) return "unset";
  return typeof input === "number" ? buttonLabel(input) : keyLabel(input);
}

export function Prompt({ control }: { control: Control }) {
  return <kbd class={`key ${device.value}`}>{promptFor(control)}</kbd>;
}
