import { DisplaySettings } from "../../ui/display-settings.tsx";
import { NameField } from "../../ui/name-field.tsx";
import { Page } from "../../ui/page.tsx";
import { Rebinding } from "../../ui/rebinding.tsx";

export default function SettingsScreen() {
  return (
    <Page kicker="Kept in this browser" title="Settings" wide>
      <div class="settings">
        <section class="stack">
          <h2>You and your comfort</h2>
          <NameField />
          <DisplaySettings />
        </section>
        <section class="stack">
          <h2>Controls</h2>
          <Rebinding />
        </section>
      </div>
    </Page>
  );
}
