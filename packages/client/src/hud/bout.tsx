import type { Move } from "@hedgerow/shared/duel";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { takeHands } from "../input/hands.ts";
import type { Session } from "../session/session.ts";
import { type FrameListener, present, type Show } from "./theatre.ts";

export interface BoutProps {
  session: Session;
  /** Keys, pad and thumbs fence `view.mySeat`, if there is one. Turn off while a card wants them for its buttons. */
  hands?: boolean;
  /** The names, touches and tug-of-war along the top, about 5rem deep. */
  score?: boolean;
  /** The umpire's announcements, and a neighbour's talk. */
  calls?: boolean;
  /** The row of controls along the foot, for keyboard and pad. */
  reminders?: boolean;
  sound?: boolean;
  reachBands?: boolean;
  garden?: Show["garden"];
  /** Called after each frame is drawn. It need not be the same function on every render. */
  onFrame?: FrameListener;
  /** Laid over the garden, in a positioned box that lets presses through to it. */
  children?: ComponentChildren;
}

/** Puts a session on stage with its HUD, sound and hands. Fills its parent, such as `<main class="screen">`. */
export function Bout({
  session,
  hands = true,
  sound = true,
  reachBands,
  garden,
  onFrame,
  children,
}: BoutProps) {
  const frame = useRef<HTMLDivElement>(null);
  const now: Show = { session, sound, reachBands, garden, onFrame: (...drawn) => onFrame?.(...drawn) };
  const show = Object.assign(useRef(now).current, now);
  useLayoutEffect(() => (frame.current ? present(frame.current, show) : undefined), [show]);
  useLayoutEffect(() => {
    if (!hands) return;
    return takeHands((direction, commit) => {
      const move = (session.view.mySeat === "rival" ? 0 - direction : direction) as Move;
      session.input({ move, commit }, performance.now());
    });
  }, [session, hands]);
  return (
    <div class="bout">
      <div class="bout-garden" ref={frame} />
      <div class="bout-over">{children}</div>
    </div>
  );
}
