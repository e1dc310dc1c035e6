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
  thrust: "Quick, from middle distance.",
  sweep: "Slow and short, but no parry stops it.",
  lunge: "The longest reach, and a long regret.",
  parry: "Stop a point, then strike at once: a riposte counts double.",
};

export const TRIANGLE = "Parry beats thrust. Thrust beats sweep. Sweep beats parry.";
