import type { Control } from "../input/bindings.ts";

export const CONTROL_NAMES: Record<Control, string> = {
  left: "Step left",
  right: "Step right",
  thrust: "Thrust",
  sweep: "Sweep",
  lunge: "Lunge",
  parry: "Parry",
};
