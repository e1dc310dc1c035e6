import { type Recipe, Voice } from "./voice.ts";

/** More sounds than this at once are a fault or a fast replay, and the extra ones are dropped. */
const MAX_VOICES = 28;
const REVERB_SECONDS = 1.1;
/** The garden is heard for this long after it was last asked for. */
const GARDEN_LINGERS = 0.8;

export interface Placing {
  /** From -1 (left) to 1 (right). */
  pan?: number;
  gain?: number;
  /** Wind and birds, which fade together when the bout leaves the screen. */
  garden?: boolean;
}

/** The open air between two houses: a slap from each wall, and a thin tail that soon loses its treble. */
function gardenEcho(ctx: BaseAudioContext): AudioBuffer {
  const buffer = ctx.createBuffer(2, Math.round(ctx.sampleRate * REVERB_SECONDS), ctx.sampleRate);
  [0.061, 0.083].forEach((wall, channel) => {
    let low = 0;
    const samples = buffer.getChannelData(channel);
    for (let index = 0; index < samples.length; index++) {
      const time = index / ctx.sampleRate;
      low += (Math.random() * 2 - 1 - low) * (0.12 + 0.6 * Math.exp(-time * 5));
      const slap = time > wall ? 2.5 * Math.exp((wall - time) * 140) : 0;
      samples[index] = low * (Math.min(1, time / 0.03) * Math.exp(-time * 5.5) + slap);
    }
  });
  return buffer;
}

/** Straight up to 0.7, and then bending so that it never reaches 1. */
function ceiling(): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: 1025 }, (_, index) => {
    const level = index / 512 - 1;
    const over = Math.abs(level) - 0.7;
    return over <= 0 ? level : Math.sign(level) * (0.7 + 0.28 * Math.tanh(over / 0.28));
  });
}

/** Places each sound left or right, shares one reverb among them, and limits the sum. */
export class Mixer {
  /** How many sounds have begun and not ended. */
  voices = 0;

  private readonly ctx: BaseAudioContext;
  private readonly bus: GainNode;
  private readonly reverb: ConvolverNode;
  private readonly garden: GainNode;
  private readonly volume: GainNode;

  constructor(ctx: BaseAudioContext, volume: number) {
    this.ctx = ctx;
    this.bus = new GainNode(ctx, { gain: 0.7 });
    this.reverb = new ConvolverNode(ctx, { buffer: gardenEcho(ctx) });
    this.garden = new GainNode(ctx, { gain: 0 });
    this.volume = new GainNode(ctx, { gain: volume * volume });
    this.reverb.connect(new BiquadFilterNode(ctx, { type: "highpass", frequency: 260 })).connect(this.bus);
    this.garden.connect(this.bus);
    this.bus
      .connect(
        new DynamicsCompressorNode(ctx, { threshold: -8, knee: 2, ratio: 16, attack: 0.001, release: 0.12 }),
      )
      .connect(new WaveShaperNode(ctx, { curve: ceiling() }))
      .connect(this.volume)
      .connect(ctx.destination);
  }

  /** Squared, so that the middle of a slider sounds like the middle. */
  setVolume(volume: number): void {
    this.volume.gain.setTargetAtTime(volume * volume, this.ctx.currentTime, 0.02);
  }

  /** The fade is booked on the audio clock, so it comes even in a hidden tab, where no script runs to ask for it. */
  keepGarden(): void {
    const now = this.ctx.currentTime;
    this.garden.gain.cancelScheduledValues(now).setTargetAtTime(1, now, 0.3);
    this.garden.gain.setTargetAtTime(0, now + GARDEN_LINGERS, 0.25);
  }

  play(recipe: Recipe, { pan = 0, gain = 1, garden = false }: Placing = {}): void {
    if (this.voices >= MAX_VOICES) return;
    const { ctx } = this;
    const level = new GainNode(ctx, { gain });
    const place = new StereoPannerNode(ctx, { pan });
    const send = new GainNode(ctx, { gain: recipe.echo });
    level.connect(place).connect(garden ? this.garden : this.bus);
    if (recipe.echo > 0) place.connect(send).connect(this.reverb);
    this.voices++;
    const pitch = 1 + (Math.random() * 2 - 1) * recipe.stray;
    recipe.make(
      new Voice(level, ctx.currentTime, pitch, () => {
        for (const node of [level, place, send]) node.disconnect();
        this.voices--;
      }),
    );
  }
}
