import type { Farewell } from "@hedgerow/shared/yard";
import { useEffect, useRef, useState } from "preact/hooks";
import { focusFirst } from "../../input/focus.ts";
import { Button } from "../../ui/button.tsx";
import { AskBeforeLeaving } from "../../ui/leave-guard.tsx";
import { BackLink } from "../../ui/page.tsx";
import { Reconnecting } from "../../ui/reconnecting.tsx";
import { CommandLine, keepFocus } from "./command-line.tsx";
import { Cue } from "./cue.tsx";
import { MovePad } from "./move-pad.tsx";
import { usePreferences } from "./preferences.ts";
import { Ring } from "./ring.tsx";
import { isFree, Roster } from "./roster.tsx";
import { Transcript } from "./transcript.tsx";
import type { YardConnection } from "./yard-connection.ts";

const ENDINGS: Record<Farewell, string> = {
  quit: "Until next time",
  died: "You have died",
  idle: "Shown out",
  replaced: "You are elsewhere",
  removed: "Shown out",
  shutdown: "The yard is closed",
  fault: "The yard is closed",
  lost: "Connection lost",
};

/** Keeps an element to the part of the window that a phone's keyboard leaves in view. */
function useAboveKeyboard() {
  const element = useRef<HTMLElement>(null);
  useEffect(() => {
    const viewport = visualViewport;
    if (!viewport) return;
    const fit = () => {
      const isZoomed = viewport.scale > 1.01;
      element.current?.style.setProperty("height", isZoomed ? "" : `${viewport.height}px`);
      element.current?.style.setProperty("top", isZoomed ? "" : `${viewport.offsetTop}px`);
    };
    const listening = new AbortController();
    for (const type of ["resize", "scroll"])
      viewport.addEventListener(type, fit, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return element;
}

export function Console({ yard, onAgain }: { yard: YardConnection; onAgain(): void }) {
  const main = useAboveKeyboard();
  const status = yard.latest.value?.status;
  const ending = yard.ending.value;
  const isDown = yard.status.value.state === "reconnecting";
  const foeName = status?.foe?.name;
  const others = yard.roster.value.filter(({ name }) => name !== status?.name);
  const [picked, pick] = useState<string>();
  const preferences = usePreferences();
  const { hints } = preferences.value;
  // The present foe becomes the picked fighter, and so the target of the next fight.
  useEffect(() => {
    if (foeName) pick(foeName);
  }, [foeName]);
  useEffect(() => {
    if (ending) focusFirst();
  }, [ending]);
  const free = others.filter(isFree);
  const suggested = free.find(({ name }) => name === yard.invitedBy.value) ?? free[0];
  const chosen = others.find(({ name }) => name === picked) ?? suggested;
  const chosenName = chosen?.name === picked ? picked : (foeName ?? chosen?.name);

  return (
    <main ref={main} class="screen yard">
      <div class="yard-console" data-down={isDown}>
        <header class="yard-top">
          <BackLink>Leave</BackLink>
          <h1>The Yard</h1>
          <Button
            class="small"
            aria-pressed={hints}
            title="Show which defences stop the blow that is coming"
            onMouseDown={keepFocus}
            onClick={() => {
              preferences.value = { ...preferences.peek(), hints: !hints };
            }}
          >
            Hints
          </Button>
          <Button class="small" onMouseDown={keepFocus} onClick={() => yard.send("help")}>
            Help
          </Button>
        </header>
        <Ring yard={yard} across={chosen} />
        <Transcript yard={yard} />
        {ending ? (
          <div class="card stack centred yard-ending">
            <h2>{ENDINGS[ending.farewell]}</h2>
            <p id="yard-ending">{ending.text}</p>
            <Button class="primary" aria-describedby="yard-ending" data-first onClick={onAgain}>
              Walk in again
            </Button>
          </div>
        ) : (
          <>
            {isDown ? (
              <Reconnecting connection={yard} class="yard-down" />
            ) : (
              <Cue yard={yard} chosen={chosenName} />
            )}
            <CommandLine yard={yard} />
            <Roster others={others} chosen={chosenName} onChoose={pick} />
            <MovePad yard={yard} chosen={chosenName} />
          </>
        )}
      </div>
      {foeName && !ending && (
        <AskBeforeLeaving title="Leave the fight?" leave="Leave the yard">
          {foeName} is not waiting while you think it over.
        </AskBeforeLeaving>
      )}
    </main>
  );
}
