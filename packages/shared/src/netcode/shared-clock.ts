import { TICK_MS } from "../duel/terms.ts";

/** The tick being played at a moment of the shared clock: the one that an intent made then is stamped with. */
export const presentTick = (sharedMs: number): number => Math.floor(sharedMs / TICK_MS) + 1;

const WINDOW = 8;
/** The clock is corrected by running at most this much fast or slow, which nobody can see. */
const MAX_SLEW = 0.03;
/** Until it has this many samples, or when it is this far out, it is simply set. */
const SETTLING_SAMPLES = 3;
const JUMP_MS = 250;

interface Sample {
  offsetMs: number;
  rttMs: number;
}

/** A client's reading of the server's clock, from its probes. */
export class SharedClock {
  /** The median of recent round trips, and their median distance from it. */
  rttMs = 0;
  jitterMs = 0;

  private readonly samples: Sample[] = [];
  /** Server time less local time at the latest probe, whose round trip comes with the next. */
  private lagMs: number | null = null;
  private targetMs = 0;
  private offsetMs = 0;
  private readAtMs = 0;

  get isSet(): boolean {
    return this.lagMs !== null;
  }

  probe(serverMs: number, previousRttMs: number, leadMs: number, localMs: number): void {
    const { samples } = this;
    if (this.lagMs !== null && previousRttMs >= 0) {
      samples.push({ offsetMs: this.lagMs + previousRttMs / 2, rttMs: previousRttMs });
      if (samples.length > WINDOW) samples.shift();
    }
    this.lagMs = serverMs - localMs;
    this.read(localMs);

    // The quickest round trips met the least queueing, so they split most evenly into there and back.
    const byRtt = samples.toSorted((a, b) => a.rttMs - b.rttMs);
    const best = byRtt.slice(0, Math.ceil(samples.length / 3));
    const meanMs = best.reduce((sum, sample) => sum + sample.offsetMs, 0) / best.length;
    // No probe arrives before it is sent: this bound puts the clock right at once after a device has slept.
    if (best.length > 0 && this.lagMs - meanMs > JUMP_MS) samples.length = 0;
    this.targetMs = (samples.length > 0 ? meanMs : this.lagMs) + leadMs;
    if (samples.length <= SETTLING_SAMPLES || Math.abs(this.targetMs - this.offsetMs) > JUMP_MS) {
      this.offsetMs = this.targetMs;
    }

    const middle = (byRtt.length - 1) >> 1;
    this.rttMs = byRtt[middle]?.rttMs ?? 0;
    this.jitterMs = byRtt.map(({ rttMs }) => Math.abs(rttMs - this.rttMs)).sort((a, b) => a - b)[middle] ?? 0;
  }

  /** The shared time at a local time. */
  read(localMs: number): number {
    if (localMs > this.readAtMs) {
      const limitMs = (localMs - this.readAtMs) * MAX_SLEW;
      this.offsetMs += Math.max(-limitMs, Math.min(limitMs, this.targetMs - this.offsetMs));
      this.readAtMs = localMs;
    }
    return localMs + this.offsetMs;
  }
}
