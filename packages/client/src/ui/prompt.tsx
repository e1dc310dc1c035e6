import type { Control } from "../platform/bindings.ts";
import { type Services, useServices } from "./services.ts";
import { CONTROL_NAMES } from "./text/controls.ts";

/** What to press for a control on the device in use: "J", "RB", "Thrust". A component that calls this follows changes. */
export function promptFor({ device, settings, labels }: Services, control: Control): string {
  if (device.value === "touch") return { left: "◀", right: "▶" }[control as string] ?? CONTROL_NAMES[control];
  const { keys, buttons } = settings.value;
  const input = (device.value === "pad" ? buttons : keys)[control].find((one) => one !== null) ?? null;
  return input === null ? "unset" : labels.of(input);
}

export function Prompt({ control }: { control: Control }) {
  const services = useServices();
  return <kbd class={`key ${services.device.value}`}>{promptFor(services, control)}</kbd>;
}
