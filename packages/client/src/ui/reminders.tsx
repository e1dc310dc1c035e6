import { Prompt } from "./prompt.tsx";
import { CONTROL_NAMES } from "./text/controls.ts";

/** Every control in one line. */
export function Reminders() {
  return (
    <ul class="reminders" aria-label="Controls">
      <li>
        <Prompt control="left" />
        <Prompt control="right" /> Step
      </li>
      {(["thrust", "sweep", "lunge", "parry"] as const).map((control) => (
        <li key={control}>
          <Prompt control={control} /> {CONTROL_NAMES[control]}
        </li>
      ))}
    </ul>
  );
}
