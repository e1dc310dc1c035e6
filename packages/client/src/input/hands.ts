import type { ActionName } from "@hedgerow/shared/duel";
import { signal } from "@preact/signals";
import type { Control } from "../platform/bindings.ts";

export type Device = "keyboard" | "pad" | "touch";

/** What was last used, and so what prompts should show. */
export const device = signal<Device>(matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard");

/** Told of every change of direction (1 is to the right of the screen) and of every commitment, as it happens. */
export type Grip = (direction: -1 | 0 | 1, commit?: ActionName) => void;

/** Directions that are down, by the key, finger or pad that holds each, oldest first. The newest wins. */
const held = new Map<string, -1 | 1>();
let grip: Grip | null = null;

export const heldDirection = (): -1 | 0 | 1 => [...held.values()].at(-1) ?? 0;

/** While true, keys and pads fence; otherwise they work the menus. */
export const handsTaken = (): boolean => grip !== null;

function changeHeld(change: () => void): void {
  const before = heldDirection();
  change();
  if (heldDirection() !== before) grip?.(heldDirection());
}

/** Gives every device to one fencer, who is left standing still when the returned function is called. */
export function takeHands(taker: Grip): () => void {
  grip = taker;
  if (held.size > 0) taker(heldDirection());
  return () => {
    if (held.size > 0) taker(0);
    if (grip === taker) grip = null;
  };
}

export function press(source: string, control: Control): void {
  if (control === "left" || control === "right")
    changeHeld(() => held.set(source, control === "left" ? -1 : 1));
  else grip?.(heldDirection(), control);
}

export const release = (source: string): void => changeHeld(() => held.delete(source));

/** Lets go of every source whose name begins so: all of them, by default. */
export function releaseAll(prefix = ""): void {
  changeHeld(() => {
    for (const source of held.keys()) if (source.startsWith(prefix)) held.delete(source);
  });
}
