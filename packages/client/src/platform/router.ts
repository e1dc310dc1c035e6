/**
 * What a screen may rely on. A screen is a component, exported as `default` from a module that
 * app/screens.tsx loads on demand for the first word of the address: `#/replay/ID?tick=40`.
 *
 * It renders one `<main>`: a `Page` (ui/page.tsx) for a notice pinned over the garden, or its own, holding a
 * `Bout` (bout/hud/bout.tsx) if it has one to show. Arrow keys and pads move among its controls unaided. Escape and
 * the pad's back button press the last control marked `data-back`; `data-first` marks where focus starts.
 */
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

export interface ScreenProps {
  /** The words of the address after the screen's own: `["ID"]`. A change of these renders the same instance again. */
  path: string[];
  query: URLSearchParams;
}

export type Screen = ComponentType<ScreenProps>;

export type Route = ScreenProps & { name: string };

function readRoute(): Route {
  const [words = "", search] = location.hash.replace(/^#\/?/, "").split("?");
  const [name = "", ...path] = words.split("/").filter(Boolean);
  return { name, path, query: new URLSearchParams(search) };
}

export class Router {
  readonly route = signal(readRoute());
  /** A file dropped anywhere on the page. `#/replay` is then opened, and takes it by setting this to null. */
  readonly droppedFile = signal<File | null>(null);

  constructor() {
    addEventListener("hashchange", () => {
      this.route.value = readRoute();
    });
  }

  /** Goes to an address such as `#/record`. A plain `<a href="#/record">` does as well. */
  go(hash: string, { replace = false } = {}): void {
    history[replace ? "replaceState" : "pushState"](null, "", hash);
    this.route.value = readRoute();
  }
}

/** The whole address of `#/...`, to give to somebody else. */
export const linkTo = (hash: string): string => new URL(hash, location.origin + location.pathname).href;
