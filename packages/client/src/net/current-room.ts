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

  /** Gives up this page's seat or place, and concedes a bout in progress. Only the player's own choice calls it. */
  leave(): void {
    this.duel.peek()?.leave();
    this.duel.value = null;
  }

  /** At any other address the room is let go. A bout in progress is not conceded: its seat can be taken back. */
  follow({ name, path }: Route): void {
    const duel = this.duel.peek();
    if (!duel || (name === "join" && codeIn(path[0] ?? "") === duel.room.peek().code)) return;
    if (duel.isFencing) duel.hangUp();
    else duel.leave();
    this.duel.value = null;
  }
}
