import type { Control } from "../../platform/bindings.ts";

export const CONTROL_NAMES: Record<Control, string> = {
  left: "Step left",
  right: "Step right",
  thrust: "Thrust",
  sweep: "Sweep",
  lunge: "Lunge",
  parry: "Parry",
};

export const STROKE_NOTES = {
  thrust: "Too quick to see coming. From middle distance.",
  sweep: "Slow and short, but no parry stops it.",
  lunge: "The longest reach, but a quick foe parries it. Best after their miss.",
  parry: "A gamble, unless you see a lunge. If it works, strike back: that counts double.",
};

export const TRIANGLE = "Parry beats thrust. Thrust beats sweep. Sweep beats parry.";
