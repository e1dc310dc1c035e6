import "./settings.css";
import { useState } from "preact/hooks";
import type { Settings } from "../platform/settings.ts";
import { useDocumentEvent } from "./hooks.ts";
import { Icon } from "./icon.tsx";
import { useServices } from "./services.ts";

const CHOICES: { [Name in "motion" | "quality"]: Record<Settings[Name], string> } = {
  motion: { system: "As this device is set", reduced: "Reduced", full: "Full" },
  quality: { auto: "As this device can manage", full: "Full", high: "High", medium: "Medium", low: "Low" },
};

function Choice({ setting, children }: { setting: keyof typeof CHOICES; children: string }) {
  const { settings, changeSettings } = useServices();
  return (
    <label class="setting">
      {children}
      <select
        class="field"
        value={settings.value[setting]}
        onChange={({ currentTarget }) => changeSettings({ [setting]: currentTarget.value })}
      >
        {Object.entries(CHOICES[setting]).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Toggle({ setting, children }: { setting: "reminders" | "netOverlay"; children: string }) {
  const { settings, changeSettings } = useServices();
  return (
    <label class="setting">
      {children}
      <input
        type="checkbox"
        checked={settings.value[setting]}
        onChange={({ currentTarget }) => changeSettings({ [setting]: currentTarget.checked })}
      />
    </label>
  );
}

function FullScreen() {
  const [full, setFull] = useState(document.fullscreenElement !== null);
  useDocumentEvent("fullscreenchange", () => setFull(document.fullscreenElement !== null));
  function change(event: Event): void {
    // The box is ticked only once the browser has agreed.
    event.preventDefault();
    (full ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  }
  return (
    <label class="setting">
      Full screen
      <input type="checkbox" checked={full} onClick={change} />
    </label>
  );
}

/** Sound, motion and what is shown: all that can be changed in the middle of a bout without harm. */
export function DisplaySettings() {
  const { settings, changeSettings } = useServices();
  const { volume, muted } = settings.value;
  return (
    <div>
      <div class="setting">
        <label for="volume">Volume</label>
        <input
          id="volume"
          type="range"
          min={0}
          max={100}
          step={5}
          value={Math.round(volume * 100)}
          onInput={({ currentTarget }) =>
            changeSettings({ volume: currentTarget.valueAsNumber / 100, muted: false })
          }
        />
      </div>
      <label class="setting">
        <span class="row">
          Mute <Icon name={muted ? "muted" : "sound"} />
        </span>
        <input type="checkbox" checked={muted} onChange={() => changeSettings({ muted: !muted })} />
      </label>
      <Choice setting="motion">Motion</Choice>
      <Choice setting="quality">Picture</Choice>
      <Toggle setting="reminders">Show the keys during a bout</Toggle>
      <Toggle setting="netOverlay">Show connection details</Toggle>
      {document.fullscreenEnabled && <FullScreen />}
    </div>
  );
}
