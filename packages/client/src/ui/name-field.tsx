import { clipName } from "../platform/settings.ts";
import { useServices } from "./services.ts";

export function NameField() {
  const { settings, changeSettings } = useServices();
  return (
    <label class="label">
      Your name
      <input
        class="field"
        name="nickname"
        value={settings.value.name}
        placeholder="Optional"
        autocomplete="nickname"
        spellcheck={false}
        onInput={({ currentTarget }) => changeSettings({ name: clipName(currentTarget.value) })}
      />
    </label>
  );
}
