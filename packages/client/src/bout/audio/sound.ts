import type { BoutEvent, BoutView } from "../../session/session.ts";
import { Mixer } from "./mixer.ts";
import { Score, SOUNDS } from "./score.ts";

const KEEP_GARDEN_MS = 250;

/**
 * An iPhone's silent switch mutes a page unless it declares itself `playback`. That also pauses other apps' music,
 * so a muted game does not ask for it. Only Safari has this.
 */
function claimSpeaker(isWanted: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = isWanted ? "playback" : "ambient";
}

export function createSound() {
  const score = new Score();
  let audio: { ctx: AudioContext; mixer: Mixer } | null = null;
  let volume = 1;
  let keptMs = Number.NEGATIVE_INFINITY;

  /** A suspended context would save up whatever it was given, and play it all at once on waking. */
  const audible = (): Mixer | null => (volume > 0 && audio?.ctx.state === "running" ? audio.mixer : null);

  return {
    /** Call on every frame of a bout, with that frame's events. Wind and birds fade when the calls stop. */
    play(view: BoutView, events: readonly BoutEvent[], nowMs: number): void {
      const notes = score.follow(view, events, nowMs);
      const mixer = audible();
      if (!mixer) return;
      for (const note of notes) mixer.play(SOUNDS[note.name], note);
      if (nowMs - keptMs < KEEP_GARDEN_MS) return;
      keptMs = nowMs;
      mixer.keepGarden();
    },
    /** From 0 (mute) to 1. */
    setVolume(next: number): void {
      volume = next > 0 ? Math.min(1, next) : 0;
      claimSpeaker(volume > 0);
      audio?.mixer.setVolume(volume);
    },
    /** Call on every user gesture: only then may a page start or resume its audio. */
    wake(): void {
      if (typeof AudioContext === "undefined") return;
      if (!audio || audio.ctx.state === "closed") {
        const ctx = new AudioContext({ latencyHint: "interactive" });
        audio = { ctx, mixer: new Mixer(ctx, volume) };
      }
      // If the browser refuses, play goes on in silence and the next gesture asks again.
      if (audio.ctx.state !== "running") audio.ctx.resume().catch(() => {});
    },
    /** A menu's tap. */
    click(): void {
      audible()?.play(SOUNDS.click);
    },
    /** The awaited foe has joined. It rings in a hidden tab too. */
    bell(): void {
      audible()?.play(SOUNDS.bell);
    },
  };
}
