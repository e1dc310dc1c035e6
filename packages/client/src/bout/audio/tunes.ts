import type { Recipe, Voice } from "./voice.ts";

/** Semitones from the G above middle C, the key of every tune. */
const note = (semitones: number): number => 392 * 2 ** (semitones / 12);

function chime(voice: Voice, semitones: number, at: number, gain: number, seconds = 0.6): void {
  voice.ring(note(semitones), [1, 2, 4.2], { at, seconds, gain });
}

/** A player in the village band: two reeds a little apart, and a bell that opens and closes. */
function horn(voice: Voice, semitones: number, at: number, seconds: number, gain: number, sag = 0): void {
  const hz = note(semitones);
  for (const detune of [0.998, 1.003])
    voice.tone({
      at,
      hz: [hz * detune, hz * detune, note(semitones - sag) * detune],
      wave: "sawtooth",
      lowpass: [hz * 2.5, hz * 5, hz * 3, hz * 1.6],
      vibrato: [5.5, seconds > 0.5 ? 14 + sag * 40 : 0],
      seconds: seconds + 0.12,
      attack: 0.025,
      hold: seconds * 0.7,
      gain,
    });
}

const tune = (echo: number, make: Recipe["make"]): Recipe => ({ echo, stray: 0, make });

/** The umpire's sounds, and the band's. */
export const TUNES = {
  /** Steel drawn slowly along steel. */
  salute: tune(0.3, (voice) => {
    voice.hiss({ hz: [3000, 5600, 6400], q: 9, seconds: 0.42, attack: 0.14, gain: 0.45 });
    voice.ring(note(31), [1, 1.006, 2.76], { at: 0.13, seconds: 0.6, attack: 0.02, gain: 0.025 });
  }),
  /** Two strokes of a bicycle bell, soon over, so that they hide no windup. */
  allez: tune(0.3, (voice) => {
    voice.ring(note(24), [1, 1.01, 2.4], { seconds: 0.2, gain: 0.1 });
    voice.ring(note(24), [1, 1.01, 2.4], { at: 0.065, seconds: 0.45, gain: 0.15 });
  }),
  /** Laid over the windup of a riposte. */
  quicken: tune(0.3, (voice) => {
    for (const [step, pitch] of [19, 24, 28, 31].entries()) chime(voice, pitch, step * 0.028, 0.08, 0.25);
  }),
  riposte: tune(0.45, (voice) => {
    for (const [step, pitch] of [12, 16, 19, 24].entries()) chime(voice, pitch, 0.04 + step * 0.05, 0.1, 0.9);
  }),
  /** A touch given and a touch taken, for somebody with a seat. */
  gained: tune(0.3, (voice) => {
    chime(voice, 7, 0.1, 0.11);
    chime(voice, 12, 0.19, 0.13);
  }),
  lost: tune(0.2, (voice) => {
    horn(voice, -12, 0.1, 0.08, 0.08);
    horn(voice, -17, 0.21, 0.18, 0.08);
  }),
  victory: tune(0.4, (voice) => {
    const melody = [
      [-5, 0, 0.1],
      [0, 0.13, 0.1],
      [4, 0.26, 0.1],
      [7, 0.39, 0.22],
      [4, 0.65, 0.1],
      [7, 0.78, 0.1],
      [12, 0.91, 1],
    ] as const;
    for (const [pitch, at, seconds] of melody) horn(voice, pitch, at, seconds, 0.11);
    for (const [pitch, at] of [
      [-12, 0],
      [-17, 0.39],
    ] as const)
      horn(voice, pitch, at, 0.24, 0.1);
    for (const pitch of [-12, -5, 4]) horn(voice, pitch, 0.91, 1, 0.055);
    voice.hiss({ at: 0.91, hz: 6000, filter: "highpass", seconds: 1.3, gain: 0.1 });
  }),
  /** One euphonium, going home. */
  defeat: tune(0.35, (voice) => {
    for (const [step, pitch] of [-5, -7, -9].entries()) horn(voice, pitch, step * 0.3, 0.24, 0.12);
    horn(voice, -13, 0.9, 0.26, 0.12);
    horn(voice, -12, 1.22, 1, 0.12, 1);
  }),
  /** A doorbell. */
  bell: tune(0.35, (voice) => {
    chime(voice, 9, 0, 0.26, 1.3);
    chime(voice, 5, 0.42, 0.26, 1.9);
  }),
  click: tune(0.05, (voice) => {
    voice.ring(note(12), [1, 2.32], { seconds: 0.07, gain: 0.11 });
    voice.hiss({ hz: 2400, seconds: 0.015, attack: 0.001, gain: 0.15 });
  }),
} satisfies Record<string, Recipe>;
