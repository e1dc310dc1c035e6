/** The page's one stage and one source of sound, lent to whichever session is being shown. */
import { effect } from "@preact/signals";
import { device } from "../../input/hands.ts";
import { everyFrame } from "../../platform/frames.ts";
import { reducedMotion, settings } from "../../platform/settings.ts";
import type { BoutEvent, BoutView, Session } from "../../session/session.ts";
import { clearWidth } from "../../ui/backdrop.tsx";
import { createSound } from "../audio/sound.ts";
import type { Stage, StageOptions } from "../render/stage.ts";

export type FrameListener = (view: BoutView, events: readonly BoutEvent[], nowMs: number) => void;

/** Read afresh on every frame, so its fields may be changed in place. */
export interface Show {
  session: Session;
  sound: boolean;
  /** Gives way to any other show. */
  behind?: boolean;
  reachBands?: StageOptions["reachBands"];
  garden?: StageOptions["garden"];
  onFrame: FrameListener;
}

/** `view` is what was last drawn there, for tests and for the curious. */
const boards: HTMLElement & { view?: BoutView } = document.createElement("div");
boards.className = "stage";
const shows: { parent: HTMLElement; show: Show }[] = [];
let stage: Stage | undefined;
let opening: Promise<void> | undefined;
let dressed = "";

let stopFrames: (() => void) | undefined;

const sound = createSound();
effect(() => sound.setVolume(settings.value.muted ? 0 : settings.value.volume));
for (const type of ["keydown", "pointerup"]) addEventListener(type, () => sound.wake(), true);
addEventListener("click", ({ target }) => {
  sound.wake();
  if (target instanceof Element && target.closest("a, .button")) sound.click();
});

/** For somebody who has been kept waiting, and may be looking at another tab. */
export const ringBell = (): void => sound.bell();

async function open(): Promise<void> {
  const { createStage } = await import("../render/stage.ts");
  stage = await createStage(boards);
  boards.classList.add("lit");
}

/** Fetches and starts the engine, once. */
export function openStage(): Promise<void> {
  opening ??= open();
  return opening;
}

function frame(nowMs: number): void {
  const show = shows.at(-1)?.show;
  if (!show) return;
  const events = show.session.advance(nowMs);
  const { view } = show.session;
  const dress = {
    reducedMotion: reducedMotion.peek(),
    reachBands: show.reachBands ?? false,
    garden: show.garden ?? null,
    clearWidth: clearWidth.peek(),
  };
  if (stage && dressed !== JSON.stringify(dress)) {
    dressed = JSON.stringify(dress);
    stage.set(dress);
  }
  stage?.draw(view, events, nowMs);
  boards.view = view;
  // A pad sends the page no events to wake the sound with.
  if (show.sound && events.length > 0 && device.peek() === "pad") sound.wake();
  if (show.sound) sound.play(view, events, nowMs);
  show.onFrame(view, events, nowMs);
}

function recast(): void {
  const top = shows.at(-1);
  // Until its first frame, a new show must not pass off the last one's view as its own.
  if (boards.view !== top?.show.session.view) delete boards.view;
  if (top) {
    if (boards.parentElement !== top.parent) top.parent.prepend(boards);
    openStage().catch(reportError);
    stopFrames ??= everyFrame("draw", frame);
  } else {
    stopFrames?.();
    stopFrames = undefined;
  }
}

/** Moves the stage into `parent` and plays `show` on it, until the returned function is called. */
export function present(parent: HTMLElement, show: Show): () => void {
  const entry = { parent, show };
  shows.splice(show.behind ? 0 : shows.length, 0, entry);
  recast();
  return () => {
    shows.splice(shows.indexOf(entry), 1);
    recast();
  };
}
