import { useEffect } from "preact/hooks";
import { announce } from "../platform/router.ts";
import { NameField } from "./name-field.tsx";
import { Page } from "./page.tsx";
import { TROUBLES, type Trouble } from "./text/troubles.ts";

const reload = () => location.reload();

export function TroublePage({ why, retry }: { why: Trouble; retry?: () => void }) {
  const { title, body, remedy } = TROUBLES[why];
  const action = remedy === "reload" ? reload : remedy === "retry" && retry;
  useEffect(() => announce(`${title}. ${body}`), [why]);
  return (
    <Page kicker="Notice" title={title}>
      <p class="centred">{body}</p>
      {why === "invalid" && <NameField />}
      <div class="row centred">
        {action && (
          <button type="button" class="button primary" onClick={action} data-first>
            {remedy === "reload" ? "Reload" : "Try again"}
          </button>
        )}
        {(remedy === "code" || remedy === "challenge") && (
          <a class="button primary" href={remedy === "code" ? "#/join" : "#/challenge"} data-first>
            {remedy === "code" ? "Enter a code" : "Challenge a friend"}
          </a>
        )}
        <a class="button" href="#/">
          Front page
        </a>
      </div>
    </Page>
  );
}
