/** Working any screen's menus by arrow keys or a pad. */

export type Heading = "up" | "down" | "left" | "right";

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex='0']";

/** An open dialog keeps focus to itself. */
const scope = (): ParentNode => document.querySelector("dialog[open]") ?? document;

const usable = (selector: string): HTMLElement[] =>
  [...scope().querySelectorAll<HTMLElement>(selector)].filter(
    (element) => !element.matches(":disabled, [tabindex='-1']") && element.getClientRects().length > 0,
  );

/** Escape and the pad's back button. */
export const goBack = (): void => usable("[data-back]").at(-1)?.click();

/** False if the screen names no place to start. */
export function focusFirst(): boolean {
  const first = usable("[data-first]").at(-1);
  first?.focus({ preventScroll: true });
  return first !== undefined;
}

/** How far `to` lies from `from` in a heading, with a sidestep counting for more; Infinity if it lies elsewhere. */
function distance(from: DOMRect, to: DOMRect, heading: Heading): number {
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[heading];
  const upright = heading === "up" || heading === "down";
  // Tilted cards overlap their neighbours' boxes a little.
  const size = upright ? "height" : "width";
  if (ahead < -0.3 * Math.min(from[size], to[size])) return Infinity;
  const [low, high] = upright ? (["left", "right"] as const) : (["top", "bottom"] as const);
  const aside = Math.max(0, to[low] - from[high], from[low] - to[high]);
  return Math.abs(ahead) + 3 * aside + Math.abs(to[low] - from[low]) / 50;
}

/** With nothing further that way, scrolls, so that a pad can read to the end of a page. */
export function moveFocus(heading: Heading): void {
  const controls = usable(FOCUSABLE);
  const current = controls.find((control) => control === document.activeElement);
  if (!current) {
    if (!focusFirst()) controls[0]?.focus();
    return;
  }
  const from = current.getBoundingClientRect();
  let best: HTMLElement | undefined;
  let least = Infinity;
  for (const control of controls) {
    const far = control === current ? Infinity : distance(from, control.getBoundingClientRect(), heading);
    if (far < least) [best, least] = [control, far];
  }
  if (best) best.focus();
  else if (heading === "up" || heading === "down") scrollBy(0, heading === "up" ? -120 : 120);
}

/** A pad's direction: sideways it sets a slider or a list of choices, as the arrow keys do by themselves. */
export function steer(heading: Heading): void {
  const control = document.activeElement;
  const step = { left: -1, right: 1, up: 0, down: 0 }[heading];
  if (step && control instanceof HTMLInputElement && control.type === "range") {
    const span = Number(control.max || 100) - Number(control.min);
    control.valueAsNumber += step * Math.max(Number(control.step) || 1, span / 50);
  } else if (step && control instanceof HTMLSelectElement) {
    control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
  } else {
    moveFocus(heading);
    return;
  }
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A pad's confirm button. */
export function activate(): void {
  const control = document.activeElement;
  if (control instanceof HTMLElement && control.matches(FOCUSABLE)) control.click();
  else moveFocus("down");
}
