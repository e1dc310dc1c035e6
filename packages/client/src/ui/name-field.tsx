import { changeSettings, clipName, settings } from "../platform/settings.ts";

export function NameField() {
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
