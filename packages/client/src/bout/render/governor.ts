import { quantile } from "@hedgerow/shared/lab";
import { QUALITIES, type Quality } from "../../platform/settings.ts";

export interface FrameTime {
  /** From this frame to the next. */
  intervalMs: number;
  /** How much of that the page's thread worked: script, layout and, with no graphics card, filling pixels. */
  busyMs: number;
}

const SIXTY_MS = 1000 / 60;
/** Frames are judged this much at a time, and never fewer than `LEAST_FRAMES`. */
const WINDOW_MS = 500;
const LEAST_FRAMES = 4;
/** Frames that come this much further apart than the screen offers them are slow. */
const SLOW = 1.15;
/** The next step up is tried only when the thread works for less than this in a frame. */
const SPARE_MS = 9;
/** Power saving holds a screen to 30 frames a second at the least. */
const LONGEST_CAP_MS = 36;
const PROBE_FRAMES = 4;
const PROBE_EVERY_MS = 30_000;
/** A step that was too slow is not tried again for this long, and for four times as long after each failure. */
const BARRED_MS = 30_000;

/** Chooses the step of quality from measured frames. Its clock is the sum of their intervals. */
export class Governor {
  private step: number;
  private clockMs = 0;
  private window: FrameTime[] = [];
  private windowEndsMs = WINDOW_MS;
  private slowWindows = 0;
  /** The interval at which the screen offers frames. */
  private screenMs = SIXTY_MS;
  /** The intervals of frames on which nothing was painted, while they are being gathered. */
  private probe: number[] | null = null;
  private probedMs = Number.NEGATIVE_INFINITY;
  private readonly failures = QUALITIES.map(() => ({ count: 0, barredUntilMs: 0 }));

  constructor(first: Quality) {
    this.step = QUALITIES.indexOf(first);
  }

  get quality(): Quality {
    return QUALITIES[this.step] ?? "low";
  }

  /**
   * Slow frames with an idle thread are either a cap on the frame rate, which no step would lift, or a graphics card
   * that is behind. Only frames with nothing painted can tell which: while this is true, pass some to `noteUnpainted`.
   */
  get wantsProbe(): boolean {
    return this.probe !== null;
  }

  noteUnpainted(intervalMs: number): void {
    if (!this.probe || this.probe.push(intervalMs) < PROBE_FRAMES) return;
    // The first may still be waiting for the card.
    this.screenMs = Math.max(SIXTY_MS, Math.min(quantile(this.probe.slice(1), 0.5), LONGEST_CAP_MS));
    this.probe = null;
    this.probedMs = this.clockMs;
  }

  /** Quality steps down at any time, but up only in a lull, since the step above may prove too slow. */
  note(frame: FrameTime, isLull: boolean): void {
    // A hidden tab's one long interval must not use up a window, or a bar.
    this.clockMs += Math.min(frame.intervalMs, WINDOW_MS);
    if (this.window.push(frame) < LEAST_FRAMES || this.clockMs < this.windowEndsMs) return;
    const frames = this.window.splice(0);
    this.windowEndsMs = this.clockMs + WINDOW_MS;

    // One stall says nothing about the cost of a frame.
    const intervals = frames.map(({ intervalMs }) => intervalMs).sort((a, b) => a - b);
    intervals.pop();
    const meanMs = intervals.reduce((sum, ms) => sum + ms) / intervals.length;
    const paceMs = quantile(intervals, 0.25);
    const busyMs = quantile(
      frames.map((one) => one.busyMs),
      0.5,
    );
    this.screenMs = Math.max(SIXTY_MS, Math.min(this.screenMs, meanMs));

    if (meanMs <= this.screenMs * SLOW) {
      this.slowWindows = 0;
      this.probe = null;
      if (isLull && busyMs < SPARE_MS) this.stepUp();
      return;
    }
    const mayBeCapped = paceMs > this.screenMs * SLOW && paceMs <= LONGEST_CAP_MS && busyMs < paceMs * 0.7;
    if (mayBeCapped && this.clockMs - this.probedMs > PROBE_EVERY_MS) this.probe ??= [];
    else if (++this.slowWindows >= 2 || busyMs > 3 * SIXTY_MS) this.stepDown();
  }

  private stepUp(): void {
    const above = this.failures[this.step + 1];
    if (above && this.clockMs >= above.barredUntilMs) this.step++;
  }

  private stepDown(): void {
    const failed = this.failures[this.step];
    if (!failed || this.step === 0) return;
    failed.barredUntilMs = this.clockMs + BARRED_MS * 4 ** failed.count++;
    this.slowWindows = 0;
    this.step--;
  }
}
