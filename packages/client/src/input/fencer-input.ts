import type { ActionName } from "@hedgerow/shared/duel";
import { signal } from "@preact/signals";
import type { Control } from "../platform/bindings.ts";

type Device = "keyboard" | "pad" | "touch";

/** Told of every change of direction (1 is to the right of the screen) and of every commitment, as it happens. */
type IntentListener = (direction: -1 | 0 | 1, commit?: ActionName) => void;

/** Hands are taken to be fencing still until they have made no stroke for this long. */
const FOLLOW_THROUGH_MS = 1000;

export const isStep = (control: string | undefined) => control === "left" || control === "right";

/** Merges the keyboard, pads and touch screen into one fencer's input. */
export class FencerInput {
  /** What was last used, and so what prompts should show. */
  readonly device = signal<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");
  /** Directions that are down, by the key, finger or pad that holds each, oldest first. The newest wins. */
  private readonly held = new Map<string, -1 | 1>();
  private listener: IntentListener | null = null;
  private busyUntilMs = 0;

  get direction(): -1 | 0 | 1 {
    return [...this.held.values()].at(-1) ?? 0;
  }

  /** While true, keys and pads fence; otherwise they work the menus. */
  get isCaptured(): boolean {
    return this.listener !== null;
  }

  /** Gives every device to one fencer, who is left standing still when the returned function is called. */
  capture(listener: IntentListener): () => void {
    this.listener = listener;
    if (this.held.size > 0) listener(this.direction);
    return () => {
      if (this.held.size > 0) listener(0);
      if (this.listener === listener) this.listener = null;
    };
  }

  press(source: string, control: Control): void {
    if (isStep(control)) {
      this.changeHeld(() => this.held.set(source, control === "left" ? -1 : 1));
    } else {
      this.keepBusy();
      this.listener?.(this.direction, control);
    }
  }

  /**
   * Ask before a fencing control works a menu. True if the hands have not yet noticed that the bout is over, so that
   * the press must do nothing: otherwise a last parry would dismiss the result. A stray stroke prolongs this.
   */
  isStray(control?: Control): boolean {
    if (performance.now() >= this.busyUntilMs) return false;
    if (!isStep(control)) this.keepBusy();
    return true;
  }

  keepBusy(): void {
    this.busyUntilMs = performance.now() + FOLLOW_THROUGH_MS;
  }

  /** The player has done something that is no part of fencing, so the next press is meant. */
  settle(): void {
    this.busyUntilMs = 0;
  }

  release(source: string): void {
    this.changeHeld(() => this.held.delete(source));
  }

  /** Lets go of every source whose name begins with `prefix`: all of them, by default. */
  releaseAll(prefix = ""): void {
    this.changeHeld(() => {
      for (const source of this.held.keys()) if (source.startsWith(prefix)) this.held.delete(source);
    });
  }

  private changeHeld(change: () => void): void {
    const before = this.direction;
    change();
    if (this.direction !== before) this.listener?.(this.direction);
  }
}
