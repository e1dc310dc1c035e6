import "./hud.css";
import "./score.css";
import "./thumbs.css";
import type { Move, Seat } from "@hedgerow/shared/duel";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Session } from "../../session/session.ts";
import { Reminders } from "../../ui/reminders.tsx";
import { useServices } from "../../ui/services.ts";
import { Calls } from "./calls.tsx";
import { Readout } from "./readout.ts";
import { type FrameListener, type Presentation, useRenderHost } from "./render-host.ts";
import { ScoreBar } from "./score-bar.tsx";
import { Thumbs } from "./thumbs.tsx";

interface BoutProps extends Pick<Presentation, "reachBands" | "garden"> {
  session: Session;
  /** Keys, pad and thumbs fence `view.mySeat`, if there is one. Turn off while a dialog needs them for its buttons. */
  interactive?: boolean;
  /** The names, the ground and the clock along the top, about 5rem deep. */
  score?: boolean;
  /** Bouts won so far, to show beside the names. */
  wins?: Record<Seat, number> | undefined;
  /** The umpire's announcements, and a neighbour's talk. */
  calls?: boolean;
  /** The row of controls along the foot, for keyboard and pad. */
  reminders?: boolean;
  sound?: boolean;
  /** Called after each frame is drawn. It need not be the same function on every render. */
  onFrame?: FrameListener;
  /** Laid over the garden, in a positioned box that lets presses through to it. */
  children?: ComponentChildren;
}

/** Draws a session with its HUD, and gives it sound and input. Fills its parent, such as `<main class="screen">`. */
export function Bout(props: BoutProps) {
  const { device, settings, announce, fencerInput } = useServices();
  const { session, interactive = true, score = true, calls = true, reminders = true, sound = true } = props;
  const renderHost = useRenderHost();
  const frame = useRef<HTMLDivElement>(null);
  const readout = useMemo(() => new Readout(announce), []);
  const latest: Presentation = {
    session,
    sound,
    reachBands: props.reachBands,
    garden: props.garden,
    onFrame(view, events, nowMs) {
      readout.update(view, events, nowMs, calls);
      props.onFrame?.(view, events, nowMs);
    },
  };
  const shown = Object.assign(useRef(latest).current, latest);
  useLayoutEffect(() => (frame.current ? renderHost.present(frame.current, shown) : undefined), [shown]);

  // Reading the score renders this again when a spectator is given a seat.
  const seat = readout.score.value ? session.view.mySeat : null;
  const fencing = interactive && seat !== null;
  useLayoutEffect(() => {
    if (!fencing) return;
    return fencerInput.capture((direction, commit) => {
      const move = (seat === "rival" ? 0 - direction : direction) as Move;
      session.input({ move, commit }, performance.now());
    });
  }, [session, fencing, seat]);

  const byTouch = device.value === "touch";
  return (
    <div class="bout" data-fencing={fencing ? seat : undefined}>
      <div class="bout-garden" ref={frame} />
      <div class="hud">
        {score && <ScoreBar readout={readout} wins={props.wins} />}
        {calls && <Calls readout={readout} />}
        {fencing && byTouch && <Thumbs />}
        {fencing && !byTouch && reminders && settings.value.reminders && <Reminders />}
      </div>
      <div class="bout-over">{props.children}</div>
    </div>
  );
}
