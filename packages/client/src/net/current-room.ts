import { normaliseCode } from "@hedgerow/shared/protocol";
import { signal } from "@preact/signals";
import type { Route } from "../platform/router.ts";
import type { DuelConnection } from "./duel-connection.ts";

/** The code in a link or a typed line. Chat programs add punctuation, and browsers escape spaces. */
export const codeIn = (text: string): string =>
  normaliseCode(text.replace(/^.*\/join\//s, "").replaceAll("%20", "")).replace(/\W.*$/s, "");

/** The one duel room that this page is in. Its address is `#/join/CODE`. */
export class CurrentRoom {
  readonly duel = signal<DuelConnection | null>(null);

  /** Leaves the room before, if there was one, which forfeits any bout in progress there. */
  set(duel: DuelConnection | null): void {
    const before = this.duel.peek();
    this.duel.value = duel;
    before?.leave();
  }

  isAt({ name, path }: Route): boolean {
    return name === "join" && codeIn(path[0] ?? "") === this.duel.peek()?.room.peek().code;
  }
}
