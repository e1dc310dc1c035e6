import { useEffect } from "preact/hooks";
import { Button } from "./button.tsx";
import { NameField } from "./name-field.tsx";
import { Page } from "./page.tsx";
import { useServices } from "./services.ts";
import { ERRORS, type PageError } from "./text/errors.ts";

const reload = () => location.reload();

interface ErrorPageProps {
  why: PageError;
  /** The cause, in place of the usual words. */
  cause?: string | undefined;
  retry?: () => void;
}

export function ErrorPage({ why, cause, retry }: ErrorPageProps) {
  const { announce } = useServices();
  const { title, remedy } = ERRORS[why];
  const body = cause ?? ERRORS[why].body;
  const action = remedy === "reload" ? reload : remedy === "retry" && retry;
  useEffect(() => announce(`${title}. ${body}`), [why]);
  return (
    <Page kicker="Notice" title={title}>
      <p class="centred">{body}</p>
      {why === "invalid" && <NameField />}
      <div class="row centred">
        {action && (
          <Button class="primary" onClick={action} data-first>
            {remedy === "reload" ? "Reload" : "Try again"}
          </Button>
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
