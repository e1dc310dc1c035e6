import type { FencerInput } from "./fencer-input.ts";

/** A tap this near to the last one of a bout comes from the same thumb, still fencing. */
const THUMB_PX = 100;

/** Notes when a touch screen is in use, and keeps a fencing thumb from pressing whatever takes its button's place. */
export function listenToPointers(fencerInput: FencerInput): void {
  /** Where each side of the screen was last touched during a bout. */
  const thumbs = new Map<boolean, { x: number; y: number }>();

  function onPointerDown({ pointerType, x, y }: PointerEvent): void {
    if (pointerType !== "mouse") fencerInput.device.value = "touch";
    if (pointerType === "mouse") fencerInput.settle();
    else if (fencerInput.isCaptured) thumbs.set(x < innerWidth / 2, { x, y });
  }

  function onClick(event: MouseEvent): void {
    if (fencerInput.isCaptured || fencerInput.device.peek() !== "touch") return;
    const near = [...thumbs.values()].some(({ x, y }) => Math.hypot(event.x - x, event.y - y) < THUMB_PX);
    if (!near || !fencerInput.isStray()) return;
    event.preventDefault();
    event.stopPropagation();
  }

  addEventListener("pointerdown", onPointerDown);
  addEventListener("click", onClick, true);
}
