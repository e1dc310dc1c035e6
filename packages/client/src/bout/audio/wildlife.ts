import type { NeighbourKey } from "@hedgerow/shared/bots";
import type { Recipe } from "./voice.ts";

export const anywhere = (low: number, high: number): number => low + Math.random() * (high - low);

const creature = (make: Recipe["make"]): Recipe => ({ echo: 0.5, stray: 0.05, make });

/** What is heard in the gardens. All of it stays well under the quietest windup. */
export const WILDLIFE = {
  /** One gust through a hedge. Gusts overlap, so there is never a loop to hear. */
  wind: {
    echo: 0,
    stray: 0.2,
    make(voice) {
      const swell = { seconds: 8, attack: 2.5, hold: 1.5 };
      voice.hiss({ ...swell, hz: [260, anywhere(380, 620), 340, 240], q: 1.1, gain: 0.1 });
      voice.hiss({ ...swell, hz: [3600, 5200, 3800], q: 0.6, gain: 0.009, tremolo: [[5, 9, 4], 0.45] });
    },
  },
  /** A few fluting slurs, never the same twice, and a twitter to finish. */
  blackbird: creature((voice) => {
    let at = 0;
    for (let notes = Math.round(anywhere(4, 6)); notes > 0; notes--) {
      const [hz, seconds] = [anywhere(1600, 2600), anywhere(0.11, 0.24)];
      const slur = [hz, hz * anywhere(0.9, 1.25), hz * anywhere(0.8, 1.15)];
      voice.tone({
        at,
        hz: slur,
        vibrato: [38, anywhere(0, 60)],
        seconds,
        attack: 0.02,
        hold: seconds * 0.5,
        gain: 0.022,
      });
      at += seconds + anywhere(0, 0.05);
    }
    voice.tone({
      at,
      hz: [5200, 6400, 4800],
      vibrato: [30, 260],
      seconds: 0.3,
      attack: 0.03,
      hold: 0.12,
      gain: 0.007,
    });
  }),
  greatTit: creature((voice) => {
    for (let call = 0; call < 4; call++) {
      voice.tone({ at: call * 0.33, hz: [5400, 5000], seconds: 0.1, attack: 0.01, hold: 0.05, gain: 0.011 });
      voice.tone({
        at: call * 0.33 + 0.13,
        hz: [3700, 3500],
        seconds: 0.15,
        attack: 0.01,
        hold: 0.08,
        gain: 0.014,
      });
    }
  }),
  /** Three runs, each lower and faster, and a flourish. */
  chaffinch: creature((voice) => {
    let at = 0;
    for (const [hz, gap] of [
      [5600, 0.11],
      [4600, 0.085],
      [3700, 0.06],
    ] as const)
      for (let chip = 0; chip < 4; chip++, at += gap)
        voice.tone({ at, hz: [hz, hz * 0.68], seconds: 0.055, attack: 0.008, hold: 0.02, gain: 0.014 });
    voice.tone({ at, hz: [3000, 5400, 2600], seconds: 0.24, attack: 0.02, hold: 0.13, gain: 0.014 });
  }),
  woodPigeon: creature((voice) => {
    for (const [at, seconds] of [
      [0, 0.22],
      [0.3, 0.55],
      [0.92, 0.3],
      [1.5, 0.22],
      [1.78, 0.26],
    ] as const)
      voice.tone({
        at,
        hz: [400, 470, 420],
        wave: "triangle",
        lowpass: 800,
        seconds,
        attack: 0.05,
        hold: seconds * 0.45,
        gain: 0.03,
        tremolo: [42, 0.3],
      });
  }),
  bee: {
    echo: 0,
    stray: 0.1,
    make: (voice) =>
      voice.tone({
        hz: [190, 215, 205, 170],
        wave: "sawtooth",
        lowpass: [700, 1800, 600],
        vibrato: [3.3, 45],
        seconds: 3.4,
        attack: 1.2,
        hold: 0.5,
        gain: 0.011,
      }),
  },
  owl: creature((voice) => {
    voice.tone({ hz: [760, 880, 820], seconds: 0.6, attack: 0.07, hold: 0.28, gain: 0.026 });
    voice.tone({ at: 1.5, hz: [720, 780], seconds: 0.12, attack: 0.03, gain: 0.018 });
    voice.tone({
      at: 1.85,
      hz: [780, 860, 830, 720],
      seconds: 1.3,
      attack: 0.1,
      hold: 0.7,
      gain: 0.026,
      tremolo: [[15, 6], 0.55],
    });
  }),
  cricket: creature((voice) => {
    for (let chirp = 0; chirp < 7; chirp++)
      voice.tone({
        at: chirp * 0.36,
        hz: 4400,
        seconds: 0.16,
        attack: 0.01,
        hold: 0.1,
        gain: 0.009,
        tremolo: [32, 1],
      });
  }),
  rook: creature((voice) => {
    for (const at of [0, 0.52])
      voice.tone({
        at,
        hz: [400, 470, 370],
        wave: "sawtooth",
        lowpass: [1500, 2000, 1000],
        seconds: 0.36,
        attack: 0.04,
        hold: 0.16,
        gain: 0.018,
        tremolo: [62, 0.9],
      });
  }),
  /** Two falling notes, twice, from a long way off. */
  cuckoo: creature((voice) => {
    for (const at of [0, 1.15]) {
      voice.tone({ at, hz: [660, 700, 670], seconds: 0.17, attack: 0.03, hold: 0.07, gain: 0.024 });
      voice.tone({ at: at + 0.32, hz: [550, 545], seconds: 0.32, attack: 0.04, hold: 0.14, gain: 0.024 });
    }
  }),
  /** One long, high, unbroken scribble. */
  skylark: creature((voice) => {
    for (let at = 0; at < 2.2; at += 0.11) {
      const hz = anywhere(3200, 4800);
      voice.tone({
        at,
        hz: [hz, hz * anywhere(0.8, 1.25)],
        vibrato: [45, 120],
        seconds: 0.1,
        attack: 0.01,
        hold: 0.05,
        gain: 0.011,
      });
    }
  }),
  /** A bugle has only the notes of one chord. */
  bugle: creature((voice) => {
    let at = 0;
    for (const [hz, seconds] of [
      [294, 0.16],
      [392, 0.32],
      [494, 0.16],
      [392, 0.16],
      [587, 0.32],
      [494, 0.7],
    ] as const) {
      voice.tone({
        at,
        hz,
        wave: "sawtooth",
        lowpass: 1300,
        seconds,
        attack: 0.03,
        hold: seconds * 0.6,
        gain: 0.014,
      });
      at += seconds + 0.03;
    }
  }),
  churchClock: creature((voice) => {
    for (const at of [0, 1.5]) voice.ring(196, [1, 2, 2.4, 3, 4.1], { at, seconds: 2.4, gain: 0.02 });
  }),
} satisfies Record<string, Recipe>;

export interface Habitat {
  wind: number;
  /** Seconds between one creature and the next. */
  lull: readonly [least: number, most: number];
  creatures: readonly (keyof typeof WILDLIFE)[];
}

/** Each suits the hour at which its garden is painted. A creature that is named twice is heard twice as often. */
export const HABITATS: Record<NeighbourKey | "friends", Habitat> = {
  dimmock: { wind: 0.45, lull: [3.5, 6.5], creatures: ["woodPigeon", "woodPigeon", "cuckoo", "cricket"] },
  pettifer: { wind: 0.6, lull: [1.4, 3.6], creatures: ["blackbird", "blackbird", "greatTit", "chaffinch"] },
  loveday: { wind: 0.65, lull: [1.3, 3], creatures: ["bee", "bee", "bee", "skylark", "greatTit"] },
  marchbank: { wind: 1.25, lull: [3.5, 6.5], creatures: ["rook", "rook", "greatTit", "bugle"] },
  wickham: { wind: 1.15, lull: [3, 6], creatures: ["woodPigeon", "chaffinch", "bee", "rook"] },
  ashcombe: { wind: 0.75, lull: [2, 4.2], creatures: ["cricket", "cricket", "cricket", "owl", "rook"] },
  thorne: { wind: 0.4, lull: [4, 7], creatures: ["owl", "owl", "cricket", "churchClock"] },
  friends: { wind: 0.85, lull: [2.4, 5], creatures: ["blackbird", "greatTit", "woodPigeon", "bee"] },
};
