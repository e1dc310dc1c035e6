import { hasRun, leader, SIDE, TICK_RATE } from "@hedgerow/shared/duel";
import type { BoutView } from "../../session/session.ts";
import { inSuddenDeath } from "../../session/view.ts";

/** An ordinary bout never gets this far, and so never shows a clock. */
const SHOWN_SECONDS = 30;
const SPOKEN_SECONDS = [SHOWN_SECONDS, 10];

/** Whole seconds left, or why the bout goes on past its time. Null while the clock does not matter. */
export type ClockFace = number | "level" | "run" | null;

export function clockFace(view: BoutView): ClockFace {
  const seconds = Math.ceil(view.ticksLeft / TICK_RATE);
  if (view.result || seconds > SHOWN_SECONDS) return null;
  if (inSuddenDeath(view)) return "level";
  const seat = leader(view.line);
  return seconds === 0 && seat && hasRun(view[seat].x, view.line, SIDE[seat], view.rules) ? "run" : seconds;
}

/** What a screen reader is told when the face changes. A slow frame may pass over a second. */
export function clockNews(before: ClockFace, now: ClockFace): string | null {
  if (now === "run" && before !== now)
    return "Time is up, but is not called until the leader stands their ground.";
  if (typeof now !== "number" || typeof before === "string") return null;
  const passed = SPOKEN_SECONDS.some((mark) => now <= mark && (before ?? Number.POSITIVE_INFINITY) > mark);
  return passed && now > 0 ? `${now} seconds left. At time, the ground decides.` : null;
}
