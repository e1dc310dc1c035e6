import { CODE_LENGTH, type RoomPreview } from "@hedgerow/shared/protocol";
import { useEffect, useState } from "preact/hooks";
import { Portrait } from "../../bout/hud/portrait.tsx";
import { useRenderHost } from "../../bout/hud/render-host.ts";
import { codeIn } from "../../net/current-room.ts";
import { previewRoom } from "../../net/http.ts";
import { holdsSeat } from "../../net/seat-keys.ts";
import type { ScreenProps } from "../../platform/router.ts";
import { ErrorPage } from "../../ui/error-page.tsx";
import { NameField } from "../../ui/name-field.tsx";
import { Page } from "../../ui/page.tsx";
import { Reminders } from "../../ui/reminders.tsx";
import { useServices } from "../../ui/services.ts";
import { TRIANGLE } from "../../ui/text/controls.ts";
import { seatName } from "../../ui/text/names.ts";
import { JoiningPage, preload, Waiting } from "./joining.tsx";
import { Room } from "./room.tsx";

type Purpose = "fence" | "watch";

function CodeForm() {
  const { router } = useServices();
  const [typed, setTyped] = useState("");
  const [refused, setRefused] = useState(false);
  function submit(event: Event): void {
    event.preventDefault();
    const code = codeIn(typed);
    if (code.length === CODE_LENGTH) router.go(`#/join/${code}`);
    else setRefused(true);
  }
  return (
    <Page kicker="By invitation" title="Enter a code">
      <form class="stack" onSubmit={submit}>
        <label class="label">
          The code, or the whole link
          <input
            class="field code-field"
            value={typed}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            enterkeyhint="go"
            aria-invalid={refused}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            data-first
          />
        </label>
        {refused && (
          <p class="problem" role="alert">
            A code has {CODE_LENGTH} letters and digits.
          </p>
        )}
        <button type="submit" class="button primary">
          Find the garden
        </button>
      </form>
    </Page>
  );
}

/** Takes no seat until it is accepted, since link previews and idle tabs open this page too. */
function Invitation({ code, accept }: { code: string; accept(purpose: Purpose): void }) {
  const { device } = useServices();
  const renderHost = useRenderHost();
  const [preview, setPreview] = useState<RoomPreview | { status: "offline" }>();
  const look = () => void previewRoom(code).then(setPreview, () => setPreview({ status: "offline" }));
  useEffect(() => {
    look();
    // A failure is ignored here: accepting the invitation tries again, and reports it.
    preload(renderHost).catch(() => {});
  }, []);

  if (!preview) {
    return (
      <Page title="An invitation">
        <Waiting>Breaking the seal…</Waiting>
      </Page>
    );
  }
  if (preview.status !== "open" && preview.status !== "watch" && preview.status !== "yours")
    return <ErrorPage why={preview.status} retry={look} />;

  const open = preview.status !== "watch";
  const host = preview.player || preview.rival || "A neighbour";
  const versus = `${seatName("player", preview.player)} v. ${seatName("rival", preview.rival)}`;
  return (
    <Page
      kicker={open ? "You are hereby summoned" : "Now being heard"}
      title={open ? `${host} disputes your boundary` : versus}
    >
      <div class="parties">
        <Portrait who="player" />
        <span aria-hidden="true">v.</span>
        <Portrait who="rival" />
      </div>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          accept(open ? "fence" : "watch");
        }}
      >
        <NameField />
        <button type="submit" class="button primary large" data-first>
          {open ? "Take up your sword" : "Watch over the hedge"}
        </button>
      </form>
      {open && device.value !== "touch" && <Reminders />}
      <p class="fine centred">
        {open ? TRIANGLE : "Both seats are taken. You can watch, and queue to fence the winner."}
      </p>
    </Page>
  );
}

function JoinByCode({ code, listed }: { code: string; listed: boolean }) {
  const [purpose, setPurpose] = useState<Purpose | null>(() => {
    if (holdsSeat(code)) return "fence";
    // A bout just chosen from the public list needs no second click; the same address opened afresh does.
    return listed && navigator.userActivation?.isActive ? "watch" : null;
  });
  if (!purpose) return <Invitation code={code} accept={setPurpose} />;
  return (
    <JoiningPage
      title="On your way"
      request={({ joinRoom }, player) => joinRoom(code, player, purpose === "watch")}
    />
  );
}

export default function Join({ path, query }: ScreenProps) {
  const { currentRoom } = useServices();
  const code = codeIn(path[0] ?? "");
  const duel = currentRoom.duel.value;
  if (duel) return <Room key={duel} duel={duel} />;
  return code ? <JoinByCode key={code} code={code} listed={query.has("watch")} /> : <CodeForm />;
}
