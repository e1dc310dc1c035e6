/** One value, or several that are glided through at even intervals. */
type Glide = number | readonly number[];

interface Envelope {
  /** Seconds after the voice begins. */
  at?: number;
  seconds: number;
  gain: number;
  /** Seconds to reach full strength, and to stay there. The rest is an exponential decay. */
  attack?: number;
  hold?: number;
  /** A flutter of the loudness: times a second, and depth from 0 to 1. */
  tremolo?: readonly [rate: Glide, depth: number];
}

interface Tone extends Envelope {
  hz: Glide;
  wave?: OscillatorType;
  /** Times a second, and cents. */
  vibrato?: readonly [rate: number, cents: number];
  lowpass?: Glide;
}

interface Hiss extends Envelope {
  hz: Glide;
  q?: number;
  filter?: BiquadFilterType;
}

const NOISE_SECONDS = 3;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

function noiseOf(ctx: BaseAudioContext): AudioBuffer {
  let buffer = noises.get(ctx);
  if (!buffer) {
    buffer = ctx.createBuffer(1, ctx.sampleRate * NOISE_SECONDS, ctx.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
    noises.set(ctx, buffer);
  }
  return buffer;
}

/** One sound, made of tones and hisses. When its last source ends it disconnects every node that it made. */
export class Voice {
  private readonly ctx: BaseAudioContext;
  private readonly output: AudioNode;
  private readonly start: number;
  private readonly pitch: number;
  private readonly done: () => void;
  private readonly nodes: AudioNode[] = [];
  private sounding = 0;

  /** `pitch` multiplies every frequency. */
  constructor(output: AudioNode, start: number, pitch: number, done: () => void) {
    this.ctx = output.context;
    this.output = output;
    this.start = start;
    this.pitch = pitch;
    this.done = done;
  }

  tone(tone: Tone): void {
    const source = new OscillatorNode(this.ctx, { type: tone.wave ?? "sine" });
    this.glide(source.frequency, tone.hz, tone, this.pitch);
    if (tone.vibrato) this.wobble(source.detune, tone.vibrato[0], tone.vibrato[1], tone);
    this.shape(tone.lowpass ? source.connect(this.filter("lowpass", tone.lowpass, 1, tone)) : source, tone);
    source.start(this.claim(source, tone));
    source.stop(this.endOf(tone));
  }

  hiss(hiss: Hiss): void {
    const source = new AudioBufferSourceNode(this.ctx, { buffer: noiseOf(this.ctx), loop: true });
    this.shape(source.connect(this.filter(hiss.filter ?? "bandpass", hiss.hz, hiss.q ?? 1, hiss)), hiss);
    source.start(this.claim(source, hiss), Math.random() * NOISE_SECONDS);
    source.stop(this.endOf(hiss));
  }

  /** A struck body: partials at `ratios` of `hz`, the higher ones weaker and sooner gone. */
  ring(hz: number, ratios: readonly number[], envelope: Envelope): void {
    ratios.forEach((ratio, index) => {
      const [gain, seconds] = [envelope.gain / (1 + index * 0.45), envelope.seconds / (1 + index * 0.22)];
      this.tone({ attack: 0.001, ...envelope, hz: hz * ratio, gain, seconds });
    });
  }

  private beginningOf({ at = 0 }: Envelope): number {
    return this.start + at;
  }

  private endOf(envelope: Envelope): number {
    return this.beginningOf(envelope) + envelope.seconds;
  }

  private keep<T extends AudioNode>(node: T): T {
    this.nodes.push(node);
    return node;
  }

  /** Counts a source among those that must end, and returns the time for it to start. */
  private claim(source: AudioScheduledSourceNode, envelope: Envelope): number {
    this.sounding++;
    this.keep(source).onended = () => {
      if (--this.sounding > 0) return;
      for (const node of this.nodes) node.disconnect();
      this.done();
    };
    return this.beginningOf(envelope);
  }

  private glide(param: AudioParam, glide: Glide, envelope: Envelope, scale: number): void {
    const values = [glide].flat();
    values.forEach((value, index) => {
      const time = this.beginningOf(envelope) + (envelope.seconds * index) / Math.max(1, values.length - 1);
      if (index === 0) param.setValueAtTime(value * scale, time);
      else param.exponentialRampToValueAtTime(value * scale, time);
    });
  }

  private filter(type: BiquadFilterType, hz: Glide, Q: number, envelope: Envelope): BiquadFilterNode {
    const filter = this.keep(new BiquadFilterNode(this.ctx, { type, Q }));
    this.glide(filter.frequency, hz, envelope, this.pitch);
    return filter;
  }

  private wobble(param: AudioParam, rate: Glide, depth: number, envelope: Envelope): void {
    const source = new OscillatorNode(this.ctx);
    this.glide(source.frequency, rate, envelope, 1);
    source.connect(this.keep(new GainNode(this.ctx, { gain: depth }))).connect(param);
    source.start(this.claim(source, envelope));
    source.stop(this.endOf(envelope));
  }

  private shape(input: AudioNode, envelope: Envelope): void {
    const { gain, attack = 0.003, hold = 0, tremolo } = envelope;
    const begins = this.beginningOf(envelope);
    const level = this.keep(new GainNode(this.ctx, { gain: 0 }));
    level.gain.setValueAtTime(0, begins).linearRampToValueAtTime(gain, begins + attack);
    level.gain.setValueAtTime(gain, begins + attack + hold);
    level.gain.exponentialRampToValueAtTime(gain / 300, this.endOf(envelope));
    let last = input.connect(level);
    if (tremolo) {
      const flutter = this.keep(new GainNode(this.ctx, { gain: 1 - tremolo[1] / 2 }));
      this.wobble(flutter.gain, tremolo[0], tremolo[1] / 2, envelope);
      last = last.connect(flutter);
    }
    last.connect(this.output);
  }
}

export interface Recipe {
  /** The share of it that goes to the reverb. */
  echo: number;
  /** How far its pitch may stray from one playing to the next, as a share. Tunes stay in tune. */
  stray: number;
  make(voice: Voice): void;
}
