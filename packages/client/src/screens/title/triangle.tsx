import { Icon } from "../../ui/icon.tsx";
import { Prompt } from "../../ui/prompt.tsx";
import { useServices } from "../../ui/services.ts";
import { CONTROL_NAMES, STROKE_NOTES } from "../../ui/text/controls.ts";

const CORNERS = ["parry", "thrust", "sweep"] as const;

export function Triangle() {
  return (
    <div
      class="triangle"
      role="img"
      aria-label="Parry stops thrust and lunge. Thrust is quicker than sweep. Sweep goes through parry."
    >
      <svg viewBox="0 0 300 220" aria-hidden="true">
        <path d="M196 50Q236 76 246 122M237 113l9 10 6-12" />
        <path d="M200 188Q150 206 100 188M108 198l-9-10 13-3" />
        <path d="M54 122Q64 76 104 50M90 50l14 0-5 13" />
        <text x="238" y="66">
          stops
        </text>
        <text x="150" y="184" text-anchor="middle">
          outruns
        </text>
        <text x="62" y="66" text-anchor="end">
          breaks
        </text>
      </svg>
      {CORNERS.map((stroke) => (
        <span key={stroke} class={`corner ${stroke}`}>
          <Icon name={stroke} />
          {CONTROL_NAMES[stroke]}
        </span>
      ))}
    </div>
  );
}

export function Strokes() {
  const { device } = useServices();
  return (
    <dl class="stroke-notes">
      <dt>
        <Prompt control="left" /> <Prompt control="right" />
      </dt>
      <dd>Step in and out. Too far or too close, and a blade misses.</dd>
      {(["thrust", "sweep", "lunge", "parry"] as const).map((stroke) => [
        <dt key={stroke}>
          {device.value === "touch" ? <Icon name={stroke} /> : <Prompt control={stroke} />}
        </dt>,
        <dd key={`${stroke} note`}>
          <span class="term">{CONTROL_NAMES[stroke]}.</span> {STROKE_NOTES[stroke]}
        </dd>,
      ])}
    </dl>
  );
}
