import { computed, signal } from "@preact/signals";
import { type Bindings, readBindings, STOCK_BUTTONS, STOCK_KEYS } from "./bindings.ts";
import { fieldsOf, type Stored } from "./stored.ts";

const MOTIONS = ["system", "reduced", "full"] as const;

/** The steps of picture quality, lowest first. */
export const QUALITIES = ["low", "medium", "high", "full"] as const;
export type Quality = (typeof QUALITIES)[number];

export interface Settings {
  /** As it was typed. `readName` judges it before it is sent anywhere. */
  name: string;
  /** 0 to 1. */
  volume: number;
  muted: boolean;
  motion: (typeof MOTIONS)[number];
  /** With `auto`, it follows the frame rate. */
  quality: Quality | "auto";
  /** Shows round trip, allowance and corrections during a bout. */
  netOverlay: boolean;
  /** Shows the controls along the foot of a bout. */
  reminders: boolean;
  /** Physical keys, as `KeyboardEvent.code`. */
  keys: Bindings<string>;
  /** Indices into `Gamepad.buttons`. */
  buttons: Bindings<number>;
}

/** One bad field costs only that field. */
function readSettings(found: unknown): Settings {
  const { name, volume, muted, motion, quality, netOverlay, reminders, keys, buttons } = fieldsOf(found);
  return {
    name: typeof name === "string" ? name : "",
    volume: typeof volume === "number" && volume >= 0 && volume <= 1 ? volume : 0.8,
    muted: muted === true,
    motion: MOTIONS.find((one) => one === motion) ?? "system",
    quality: QUALITIES.find((one) => one === quality) ?? "auto",
    netOverlay: netOverlay === true,
    reminders: reminders !== false,
    keys: readBindings(keys, STOCK_KEYS),
    buttons: readBindings(buttons, STOCK_BUTTONS),
  };
}

export function createSettings(stored: Stored) {
  const settings = stored("settings", 1, readSettings);
  const systemQuery = matchMedia("(prefers-reduced-motion: reduce)");
  const systemReduces = signal(systemQuery.matches);
  systemQuery.addEventListener("change", ({ matches }) => {
    systemReduces.value = matches;
  });
  return {
    settings,
    changeSettings(changes: Partial<Settings>): void {
      settings.value = { ...settings.peek(), ...changes };
    },
    reducedMotion: computed(() => {
      const { motion } = settings.value;
      return motion === "system" ? systemReduces.value : motion === "reduced";
    }),
  };
}
