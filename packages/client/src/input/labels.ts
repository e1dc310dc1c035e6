import { signal } from "@preact/signals";

/** What is printed on each physical key, where that is known. */
const printed = signal<Record<string, string>>({});

interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, key: string]>> };
}

/** Only Chromium tells, and only on a secure page outside a frame. Elsewhere `learnLabel` finds out key by key. */
export function readLayout(): void {
  (navigator as LayoutSource).keyboard?.getLayoutMap?.().then(
    (layout) => {
      printed.value = { ...Object.fromEntries(layout), ...printed.peek() };
    },
    () => {},
  );
}

export function learnLabel({ code, key, shiftKey }: KeyboardEvent): void {
  if (shiftKey || key.length !== 1 || key === " " || printed.peek()[code] === key) return;
  printed.value = { ...printed.peek(), [code]: key };
}

const SIGNS: Record<string, string | undefined> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

export function keyLabel(code: string): string {
  const label = code.startsWith("Numpad") ? undefined : printed.value[code]?.toUpperCase();
  return SIGNS[code] ?? label ?? code.replace(/^(Key|Digit)/, "").replace(/(?<=[a-z])(?=[A-Z\d])/g, " ");
}

const PAD_LABELS = {
  xbox: "A B X Y LB RB LT RT View Menu LS RS ↑ ↓ ← →".split(" "),
  sony: "✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3 ↑ ↓ ← →".split(" "),
  nintendo: "B A Y X L R ZL ZR − + LS RS ↑ ↓ ← →".split(" "),
  unmapped: [] as string[],
};

/** The make of the pad last used. */
const padMake = signal<keyof typeof PAD_LABELS>("xbox");

export function learnPad({ id, mapping }: Gamepad): void {
  if (mapping !== "standard") padMake.value = "unmapped";
  else if (/054c|dualshock|dualsense/i.test(id)) padMake.value = "sony";
  else padMake.value = /057e|pro controller|joy-con/i.test(id) ? "nintendo" : "xbox";
}

export const buttonLabel = (index: number): string => PAD_LABELS[padMake.value][index] ?? String(index + 1);
