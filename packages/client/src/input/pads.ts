import type { ReadonlySignal } from "@preact/signals";
import { controlOf } from "../platform/bindings.ts";
import type { EveryFrame } from "../platform/frames.ts";
import type { Settings } from "../platform/settings.ts";
import type { FencerInput } from "./fencer-input.ts";
import { activate, goBack, type Heading, steer } from "./focus.ts";
import type { InputLabels } from "./labels.ts";

const CONFIRM = 0;
const BACK = 1;
const SELECT = 8;
const START = 9;
/** These cannot be given to a control. */
export const MENU_BUTTONS = [SELECT, START];
const D_PAD: Record<number, Heading | undefined> = { 12: "up", 13: "down", 14: "left", 15: "right" };

/** A stick engages at the first and lets go at the second, so that it cannot chatter. */
const STICK_ON = 0.45;
const STICK_OFF = 0.3;
const REPEAT_AFTER_MS = 380;
const REPEAT_EVERY_MS = 110;

/** A button's index, or a way that the left stick leans. */
type PadInput = number | Heading;

const headingOf = (input: PadInput) => (typeof input === "number" ? D_PAD[input] : input);

/** Hands every button press to `take` alone, until the returned function is called. */
type CatchButtons = (take: (button: number) => void) => () => void;

/** Polls the pads on every frame while any is connected. */
export function listenToPads(
  fencerInput: FencerInput,
  labels: InputLabels,
  settings: ReadonlySignal<Settings>,
  everyFrame: EveryFrame,
): CatchButtons {
  /** What is down on each pad, by slot, with the time at which each next repeats in a menu. */
  const pads = new Map<number, Map<PadInput, number>>();
  let catcher: ((button: number) => void) | null = null;
  /** After Select, the pad works the screen's buttons even while a bout has captured the input. */
  let browsing = false;
  let stop: (() => void) | undefined;
  const inMenus = () => browsing || !fencerInput.isCaptured;

  function onPress(pad: Gamepad, input: PadInput): void {
    fencerInput.device.value = "pad";
    labels.learnPad(pad);
    const heading = headingOf(input);
    if (catcher) {
      if (typeof input === "number") catcher(input);
    } else if (input === START) goBack();
    else if (input === SELECT && fencerInput.isCaptured) {
      browsing = !browsing;
      if (browsing) steer("down");
      else if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    } else if (!inMenus()) {
      const control = typeof input === "number" ? controlOf(settings.peek().buttons, input) : input;
      if (control && control !== "up" && control !== "down")
        fencerInput.press(`pad${pad.index}:${input}`, control);
    } else if (heading) steer(heading);
    else if (input === CONFIRM) activate();
    else if (input === BACK) goBack();
  }

  function readPad(pad: Gamepad, nowMs: number): void {
    const down = pads.get(pad.index) ?? new Map<PadInput, number>();
    pads.set(pad.index, down);
    const note = (input: PadInput, pressed: boolean) => {
      const repeatMs = down.get(input);
      if (!pressed) {
        if (down.delete(input)) fencerInput.release(`pad${pad.index}:${input}`);
      } else if (repeatMs === undefined) {
        down.set(input, nowMs + REPEAT_AFTER_MS);
        onPress(pad, input);
      } else if (nowMs >= repeatMs && inMenus() && headingOf(input)) {
        down.set(input, nowMs + REPEAT_EVERY_MS);
        onPress(pad, input);
      }
    };
    const lean = (way: Heading, amount: number) => note(way, amount > (down.has(way) ? STICK_OFF : STICK_ON));
    const [x = 0, y = 0] = pad.axes;
    lean("left", -x);
    lean("right", x);
    lean("up", -y);
    lean("down", y);
    for (const [index, button] of pad.buttons.entries()) note(index, button.pressed);
  }

  function poll(nowMs: number): void {
    if (!fencerInput.isCaptured) browsing = false;
    const present = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
    for (const index of pads.keys()) {
      if (present.some((pad) => pad.index === index)) continue;
      pads.delete(index);
      fencerInput.releaseAll(`pad${index}:`);
    }
    for (const pad of present) readPad(pad, nowMs);
    if (present.length > 0) return;
    stop?.();
    stop = undefined;
  }
  addEventListener("gamepadconnected", () => {
    stop ??= everyFrame("input", poll);
  });
  return (take) => {
    catcher = take;
    return () => {
      catcher = null;
    };
  };
}
