import type { BoutEvent, BoutView } from "../session/session.ts";

export interface Sound {
  /** Call on every frame of a bout, with that frame's events. */
  play(view: BoutView, events: readonly BoutEvent[], nowMs: number): void;
  /** From 0 (mute) to 1. */
  setVolume(volume: number): void;
  /** Call on every user gesture: only then may a page start or resume its audio. */
  wake(): void;
  /** A menu's tap. */
  click(): void;
}

export function createSound(): Sound {
  let ctx: AudioContext | undefined;
  let volume = 1;
  function click(): void {
    if (ctx?.state !== "running") return;
    const tone = new OscillatorNode(ctx, { frequency: 900 });
    tone.connect(new GainNode(ctx, { gain: volume * 0.05 })).connect(ctx.destination);
    tone.start();
    tone.stop(ctx.currentTime + 0.02);
  }
  return {
    play(_view, events) {
      if (events.length > 0) click();
    },
    setVolume(next) {
      volume = next;
    },
    wake() {
      ctx ??= new AudioContext();
      void ctx.resume();
    },
    click,
  };
}
