import type { Recipe, Voice } from "./voice.ts";

/** The overtones of a free steel bar, with a near twin for the second blade: their beating is the shimmer. */
const STEEL = [1, 1.013, 1.59, 2.76, 2.79, 4.07, 5.4];
const WOOD = [1, 2.32, 3.9];

function thud(voice: Voice, gain: number, at = 0): void {
  voice.tone({ at, hz: [170, 62, 48], seconds: 0.2, gain });
  voice.hiss({ at, hz: [900, 260], q: 0.8, seconds: 0.11, gain: gain * 1.5 });
}

/**
 * The sounds of fencing. Each windup has a register and a contour of its own, there from its first instant: the
 * thrust is high and rises, the sweep is a fluttering whirr, the lunge is a stamp and a growl, the parry one flat tick.
 */
export const SWORDS = {
  thrust: {
    echo: 0.1,
    stray: 0.02,
    make(voice) {
      voice.tone({ hz: [1500, 2500, 3300], wave: "triangle", seconds: 0.17, hold: 0.07, gain: 0.15 });
      voice.hiss({ hz: [3800, 7500], q: 5, seconds: 0.17, attack: 0.01, hold: 0.07, gain: 0.5 });
    },
  },
  sweep: {
    echo: 0.1,
    stray: 0.02,
    make(voice) {
      const whirr = { seconds: 0.4, attack: 0.012, hold: 0.22, tremolo: [[15, 26], 0.85] } as const;
      voice.hiss({ ...whirr, hz: [1100, 620, 900], q: 4, gain: 1.5 });
      voice.tone({ ...whirr, hz: [660, 440, 520], wave: "triangle", gain: 0.11 });
    },
  },
  lunge: {
    echo: 0.1,
    stray: 0.02,
    make(voice) {
      thud(voice, 0.36);
      voice.tone({
        hz: [98, 124, 220],
        wave: "sawtooth",
        lowpass: [520, 1500],
        seconds: 0.34,
        attack: 0.02,
        hold: 0.2,
        gain: 0.15,
      });
    },
  },
  parry: {
    echo: 0.15,
    stray: 0.02,
    make(voice) {
      voice.ring(1180, [1, 1.5, 2.76], { seconds: 0.2, gain: 0.2 });
      voice.hiss({ hz: [2600, 1400], q: 1.5, seconds: 0.07, gain: 0.5 });
    },
  },

  /** The air that each attack cuts as it goes out. */
  thrustSwish: {
    echo: 0.08,
    stray: 0.08,
    make: (voice) => voice.hiss({ hz: [1500, 4200, 2200], q: 2, seconds: 0.2, attack: 0.05, gain: 0.75 }),
  },
  sweepSwish: {
    echo: 0.12,
    stray: 0.06,
    make(voice) {
      voice.hiss({ hz: [420, 2300, 900, 400], q: 2.4, seconds: 0.46, attack: 0.09, hold: 0.04, gain: 1.3 });
      voice.hiss({ hz: [1500, 5200, 1800], q: 7, seconds: 0.3, attack: 0.09, gain: 0.5 });
    },
  },
  lungeSwish: {
    echo: 0.12,
    stray: 0.06,
    make(voice) {
      voice.hiss({ hz: [600, 3000, 1300], q: 1.4, seconds: 0.34, attack: 0.06, hold: 0.03, gain: 0.75 });
      thud(voice, 0.26, 0.08);
    },
  },

  steel: {
    echo: 0.4,
    stray: 0.05,
    make(voice) {
      voice.hiss({ hz: 3200, filter: "highpass", seconds: 0.04, attack: 0.001, gain: 0.45 });
      voice.ring(1720, STEEL, { seconds: 1, gain: 0.17 });
      voice.tone({ hz: [620, 480], seconds: 0.07, attack: 0.001, gain: 0.25 });
    },
  },
  /** Two blows at once: lower, rougher, and with a scrape as the blades part. */
  clash: {
    echo: 0.45,
    stray: 0.04,
    make(voice) {
      voice.hiss({ hz: 1800, filter: "highpass", seconds: 0.06, attack: 0.001, gain: 0.4 });
      voice.ring(790, STEEL, { seconds: 1.2, gain: 0.15 });
      voice.ring(1130, STEEL.slice(0, 4), { at: 0.022, seconds: 0.9, gain: 0.12 });
      voice.hiss({
        at: 0.06,
        hz: [6200, 2800],
        q: 8,
        seconds: 0.32,
        attack: 0.03,
        hold: 0.08,
        gain: 0.6,
        tremolo: [70, 0.7],
      });
      thud(voice, 0.22);
    },
  },
  /** A thwack on cloth, and the twang of the bent blade. */
  touch: {
    echo: 0.25,
    stray: 0.05,
    make(voice) {
      voice.hiss({ hz: [2600, 700], q: 0.8, seconds: 0.1, attack: 0.001, gain: 1.2 });
      voice.tone({ hz: [300, 90, 56], seconds: 0.24, attack: 0.001, gain: 0.6 });
      voice.tone({
        at: 0.1,
        hz: [250, 350, 370],
        wave: "sawtooth",
        lowpass: [2200, 600],
        vibrato: [24, 170],
        seconds: 0.6,
        gain: 0.14,
      });
    },
  },
  /** A blade that met nothing sags. */
  short: {
    echo: 0.1,
    stray: 0.03,
    make: (voice) =>
      voice.tone({
        hz: [760, 560, 300],
        vibrato: [13, 50],
        seconds: 0.38,
        attack: 0.02,
        hold: 0.14,
        gain: 0.1,
      }),
  },
  /** Elbows and buttons. */
  crowded: {
    echo: 0.1,
    stray: 0.03,
    make(voice) {
      voice.ring(310, WOOD, { seconds: 0.12, gain: 0.22 });
      voice.ring(233, WOOD, { at: 0.085, seconds: 0.16, gain: 0.22 });
    },
  },

  footfall: {
    echo: 0,
    stray: 0.2,
    make(voice) {
      voice.tone({ hz: [150, 70], seconds: 0.07, gain: 0.09 });
      voice.hiss({ hz: [2400, 1000], q: 0.7, seconds: 0.08, attack: 0.008, gain: 0.1 });
    },
  },
  fall: {
    echo: 0.2,
    stray: 0.03,
    make(voice) {
      thud(voice, 0.55);
      thud(voice, 0.2, 0.18);
      voice.ring(1400, STEEL.slice(0, 4), { at: 0.1, seconds: 0.2, gain: 0.04 });
    },
  },
  mallet: {
    echo: 0.5,
    stray: 0.05,
    make(voice) {
      voice.ring(410, WOOD, { seconds: 0.15, gain: 0.4 });
      voice.hiss({ hz: 1500, q: 1.2, seconds: 0.03, attack: 0.001, gain: 0.8 });
      voice.tone({ hz: [140, 70], seconds: 0.12, gain: 0.3 });
    },
  },
} satisfies Record<string, Recipe>;
