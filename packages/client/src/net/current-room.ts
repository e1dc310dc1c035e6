import { signal } from "@preact/signals";
import type { Route } from "../platform/address.ts";
import { codeAt } from "./codes.ts";
import type { DuelConnection } from "./duel-connection.ts";

/** Leaves a room that the player has gone away from. A bout in progress is not conceded: its seat can be taken back. */
export function letGo(duel: DuelConnection): void {
  if (duel.isFencing) duel.hangUp();
  else duel.leave();
}

/** The one duel room that this page is in. Its address is `#/join/CODE`. */
export class CurrentRoom {
  readonly duel = signal<DuelConnection | null>(null);

  /** At any other address the room is let go. */
  follow(route: Route): void {
    const duel = this.duel.peek();
    if (!duel || (route.name === "join" && codeAt(route) === duel.room.peek().code)) return;
    letGo(duel);
    this.duel.value = null;
  }
}
