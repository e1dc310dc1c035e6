import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { focusFirst } from "../input/focus.ts";
import { useBackdrop, useBoard } from "./backdrop.ts";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Hedgerow Assizes` : "Hedgerow Assizes";
  }, [title]);
}

export function BackLink({ to = "#/", children = "Back" }: { to?: string; children?: ComponentChildren }) {
  return (
    <a class="button small back" href={to} data-back>
      {children}
    </a>
  );
}

interface PageProps {
  title: string;
  /** A few words in small capitals above the title. */
  kicker?: string;
  /** Where Back leads. */
  back?: string;
  /** Takes the middle of the window, where a narrow page leaves that to the fencers. */
  wide?: boolean;
  children?: ComponentChildren;
}

/** A notice pinned up before the garden, with a heading and a way back. */
export function Page({ title, kicker, back, wide, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const board = useBoard();
  useBackdrop();
  useTitle(title);
  useLayoutEffect(() => {
    if (!focusFirst()) heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <main ref={board} class={wide ? "page wide" : "page board"}>
      <BackLink to={back} />
      <div class="card notice">
        <header>
          {kicker && <p class="kicker">{kicker}</p>}
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
        </header>
        {children}
      </div>
    </main>
  );
}
