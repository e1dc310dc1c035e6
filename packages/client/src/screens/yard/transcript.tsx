import { piecesOf } from "@hedgerow/shared/yard";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { useResize } from "../../ui/hooks.ts";
import { keepFocus } from "./command-line.tsx";
import type { YardConnection } from "./yard-connection.ts";

const NEAR_END_PX = 40;

/** Follows new lines unless the reader has scrolled back. */
export function Transcript({ yard }: { yard: YardConnection }) {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef({ follows: true, top: 0, shownId: 0 }).current;
  const [isBehind, setBehind] = useState(false);
  const entries = yard.entries.value;
  const urgent = yard.urgent.value;

  function follow(): void {
    if (!box.current) return;
    view.follows = true;
    box.current.scrollTop = box.current.scrollHeight;
    view.top = box.current.scrollTop;
    setBehind(false);
  }

  function onScroll(): void {
    if (!box.current) return;
    const { scrollTop, scrollHeight, clientHeight } = box.current;
    if (scrollHeight - scrollTop - clientHeight < NEAR_END_PX) {
      view.follows = true;
      setBehind(false);
    } else if (scrollTop < view.top) {
      view.follows = false;
    }
    view.top = scrollTop;
  }

  useLayoutEffect(() => {
    const first = entries.findIndex(({ id }) => id > view.shownId);
    const added = entries.slice(Math.max(0, first));
    const isAnswer = entries[first - 1]?.tone === "typed" && added[0]?.tone === "heading";
    view.shownId = entries.at(-1)?.id ?? 0;
    if (view.follows || added.some((entry) => entry.tone === "typed" || entry === urgent)) follow();
    else setBehind(true);

    // A long answer is read from its top, unless there is a fight to keep up with.
    const start = box.current?.children[first];
    if (!isAnswer || yard.latest.peek()?.status.mode === "combat" || !(start instanceof HTMLElement)) return;
    if (box.current && start.offsetTop < box.current.scrollTop) {
      box.current.scrollTop = start.offsetTop;
      view.follows = false;
    }
  }, [entries]);

  useResize(box, () => view.follows && follow());

  return (
    <div class="yard-paper">
      {/* Not live itself: a telegraph must not queue behind older lines, nor be read out twice. */}
      <div
        ref={box}
        class="yard-log"
        role="log"
        aria-live="off"
        aria-label="What has happened"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        onScroll={onScroll}
      >
        {entries.map(({ id, tone, label, ...line }) => (
          <p key={id} class={`yard-line yard-${label === undefined ? tone : "row"}`}>
            {label !== undefined && <b>{label} </b>}
            <span>
              {piecesOf(line, (command) => (
                <kbd translate={false}>{command}</kbd>
              ))}
            </span>
          </p>
        ))}
      </div>
      {isBehind && (
        <Button class="small yard-catch-up" onMouseDown={keepFocus} onClick={follow}>
          Newer lines
        </Button>
      )}
      <div class="unseen" role="alert">
        {urgent && <p key={urgent.id}>{urgent.text}</p>}
      </div>
    </div>
  );
}
