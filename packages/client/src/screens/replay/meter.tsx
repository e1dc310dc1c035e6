import { FrameTape } from "@hedgerow/shared/coach";
import { Playback, type Recording } from "@hedgerow/shared/duel";
import { useMemo } from "preact/hooks";
import { FrameMeter } from "../../bout/hud/frame-meter.tsx";
import type { ReplaySession } from "./replay-session.ts";

function tapeOf(recording: Recording): FrameTape {
  const tape = new FrameTape();
  const playback = new Playback(recording);
  while (playback.step()) {
    const { tick, state, stateTicks, player, rival, exchanges } = playback.match;
    // One step ends at most two attacks, and the tape would otherwise search them all on every tick.
    tape.observe({ tick, state, stateTicks, player, rival, exchanges: exchanges.slice(-2) }, recording.rules);
  }
  return tape;
}

/** A frame meter that has seen the whole bout, and so is full wherever the viewer jumps. */
export function Meter({ session }: { session: ReplaySession }) {
  const tape = useMemo(() => tapeOf(session.replay.recording), [session]);
  return <FrameMeter view={session.view} tape={tape} />;
}
