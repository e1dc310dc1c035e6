/** Runs in the browser, for sound.test.ts. */

import { Random } from "@hedgerow/shared/duel";
import { Mixer, type Placing } from "../../packages/client/src/bout/audio/mixer.ts";
import { SOUNDS } from "../../packages/client/src/bout/audio/score.ts";

export { createSound } from "../../packages/client/src/bout/audio/sound.ts";
export { blankView } from "../../packages/client/src/session/view.ts";

type Name = keyof typeof SOUNDS;

export const NAMES = Object.keys(SOUNDS);
const RATE = 44100;
/** The limiter starts closed, and takes a moment to open. */
const LEAD_SECONDS = 0.4;

export async function render(names: Name[], placing: Placing = {}, seconds = 4.5, volume = 1) {
  const random = new Random(7);
  Math.random = () => random.next();
  const ctx = new OfflineAudioContext(2, RATE * (LEAD_SECONDS + seconds), RATE);
  const mixer = new Mixer(ctx, volume);
  ctx.suspend(LEAD_SECONDS).then(() => {
    mixer.keepGarden();
    for (const name of names) mixer.play(SOUNDS[name], placing);
    return ctx.resume();
  });
  const buffer = await ctx.startRendering();
  return [0, 1].map((channel) => buffer.getChannelData(channel).subarray(RATE * LEAD_SECONDS));
}

const rms = (samples: Float32Array) =>
  Math.sqrt(samples.reduce((sum, one) => sum + one * one, 0) / samples.length);

/** The strength of `hz` in a short stretch of sound. */
function strength(samples: Float32Array, hz: number): number {
  let [re, im] = [0, 0];
  samples.forEach((sample, at) => {
    const windowed = sample * Math.sin((Math.PI * at) / samples.length) ** 2;
    re += windowed * Math.cos((2 * Math.PI * hz * at) / RATE);
    im += windowed * Math.sin((2 * Math.PI * hz * at) / RATE);
  });
  return Math.hypot(re, im);
}

/** A coarse spectrogram of the first `seconds`, scaled to length 1: two sounds' dot product is their likeness. */
function print(samples: Float32Array, seconds: number): number[] {
  const cells = [];
  for (let slice = 0; slice < 12; slice++) {
    const from = Math.round((slice * seconds * RATE) / 12);
    for (let band = 0; band < 48; band++)
      cells.push(strength(samples.subarray(from, from + 512), 90 * 1.1 ** band));
  }
  const length = Math.hypot(...cells);
  return cells.map((cell) => cell / length);
}

export async function measure(names: Name[], placing: Placing = {}, seconds = 4.5, volume = 1) {
  const [left, right] = await render(names, placing, seconds, volume);
  const windows = Array.from({ length: seconds * 20 }, (_, at) =>
    rms(left.subarray(at * 2205, (at + 1) * 2205)),
  );
  return {
    peak: [left, right].reduce(
      (most, side) => side.reduce((top, one) => Math.max(top, Math.abs(one)), most),
      0,
    ),
    /** The loudest twentieth of a second, the first, and the last. */
    loudest: Math.max(...windows),
    first: windows[0],
    last: windows.at(-1),
    left: rms(left),
    right: rms(right),
    opening: print(left, 0.1),
    whole: print(left, 0.6),
  };
}

/** Watches the page's real audio: its contexts, the sources started, and the nodes that are still connected. */
export function spy() {
  const seen = { contexts: [] as AudioContext[], started: 0, connected: new Set<AudioNode>() };
  const { connect, disconnect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (this: AudioNode, ...args) {
    seen.connected.add(this);
    if (this instanceof AudioScheduledSourceNode) seen.started++;
    if (!seen.contexts.includes(this.context)) seen.contexts.push(this.context);
    return connect.apply(this, args);
  };
  AudioNode.prototype.disconnect = function (this: AudioNode) {
    seen.connected.delete(this);
    disconnect.call(this);
  };
  return seen;
}
