import { signal } from "@preact/signals";

interface LayoutSource {
  keyboard?: { getLayoutMap?(): Promise<Iterable<[code: string, key: string]>> };
}

const SIGNS: Record<string, string | undefined> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

const PAD_LABELS = {
  xbox: "A B X Y LB RB LT RT View Menu LS RS ↑ ↓ ← →".split(" "),
  sony: "✕ ○ □ △ L1 R1 L2 R2 Share Options L3 R3 ↑ ↓ ← →".split(" "),
  nintendo: "B A Y X L R ZL ZR − + LS RS ↑ ↓ ← →".split(" "),
  unmapped: [] as string[],
};

/** What is printed on the player's keys and pad buttons. A component that asks for a label follows changes. */
export class InputLabels {
  /** By physical key, where it is known. */
  private readonly printed = signal<Record<string, string>>({});
  /** The make of the pad last used. */
  private readonly padMake = signal<keyof typeof PAD_LABELS>("xbox");

  /** Only Chromium tells, and only on a secure page outside a frame. Elsewhere `learnKey` finds out key by key. */
  readLayout(): void {
    (navigator as LayoutSource).keyboard?.getLayoutMap?.().then(
      (layout) => {
        this.printed.value = { ...Object.fromEntries(layout), ...this.printed.peek() };
      },
      () => {},
    );
  }

  learnKey({ code, key, shiftKey }: KeyboardEvent): void {
    if (shiftKey || key.length !== 1 || key === " " || this.printed.peek()[code] === key) return;
    this.printed.value = { ...this.printed.peek(), [code]: key };
  }

  learnPad({ id, mapping }: Gamepad): void {
    if (mapping !== "standard") this.padMake.value = "unmapped";
    else if (/054c|dualshock|dualsense/i.test(id)) this.padMake.value = "sony";
    else this.padMake.value = /057e|pro controller|joy-con/i.test(id) ? "nintendo" : "xbox";
  }

  /** `input` is a key's code, or the index of a pad's button. */
  of(input: string | number): string {
    if (typeof input === "number") return PAD_LABELS[this.padMake.value][input] ?? String(input + 1);
    const label = input.startsWith("Numpad") ? undefined : this.printed.value[input]?.toUpperCase();
    return SIGNS[input] ?? label ?? input.replace(/^(Key|Digit)/, "").replace(/([a-z])(?=[A-Z\d])/g, "$1 ");
  }
}
