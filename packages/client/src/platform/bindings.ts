import { fieldsOf } from "./stored.ts";

/** Left and right are as on the screen, whichever way the fencer faces. */
export const CONTROLS = ["left", "right", "thrust", "sweep", "lunge", "parry"] as const;
export type Control = (typeof CONTROLS)[number];

/** Each control has a first and a second input; null leaves a slot empty. */
export type Bindings<T> = Record<Control, readonly [T | null, T | null]>;
export type Slot = 0 | 1;

export const STOCK_KEYS: Bindings<string> = {
  left: ["KeyA", "ArrowLeft"],
  right: ["KeyD", "ArrowRight"],
  thrust: ["KeyJ", "KeyZ"],
  sweep: ["KeyK", "KeyX"],
  lunge: ["KeyL", "KeyC"],
  parry: ["Space", "KeyS"],
};

/** In the standard mapping. The left stick always walks as well. */
export const STOCK_BUTTONS: Bindings<number> = {
  left: [14, null],
  right: [15, null],
  thrust: [0, null],
  sweep: [2, null],
  lunge: [3, 7],
  parry: [1, 5],
};

export const controlOf = <T>(bindings: Bindings<T>, input: T): Control | undefined =>
  CONTROLS.find((control) => bindings[control].includes(input));

/**
 * An input that is already in use changes places with the slot's old one. If the slot was empty, and that would leave
 * the other control with nothing, it changes places with this control's other input.
 */
export function rebind<T>(bindings: Bindings<T>, control: Control, slot: Slot, input: T): Bindings<T> {
  const next = swap(bindings, control, slot, input);
  const robbed = unbound(next).length > unbound(bindings).length;
  return robbed ? swap(bindings, control, slot ? 0 : 1, input) : next;
}

/** The controls that nothing is bound to, as stored settings may have. */
export const unbound = <T>(bindings: Bindings<T>): Control[] =>
  CONTROLS.filter((control) => bindings[control].every((input) => input === null));

function swap<T>(bindings: Bindings<T>, control: Control, slot: Slot, input: T): Bindings<T> {
  const old = bindings[control][slot];
  const next = { ...bindings };
  for (const each of CONTROLS) {
    const at = (place: Slot) => {
      if (each === control && place === slot) return input;
      return bindings[each][place] === input ? old : bindings[each][place];
    };
    next[each] = [at(0), at(1)];
  }
  return next;
}

/** All or nothing, since a mix of found and stock inputs could give one key two jobs. */
export function readBindings<T>(found: unknown, stock: Bindings<T>): Bindings<T> {
  const fields = fieldsOf(found);
  const fits = (input: unknown) => input === null || typeof input === typeof stock.left[0];
  const sound = CONTROLS.every((control) => {
    const pair = fields[control];
    return Array.isArray(pair) && pair.length === 2 && pair.every(fits);
  });
  return sound ? (fields as Bindings<T>) : stock;
}
