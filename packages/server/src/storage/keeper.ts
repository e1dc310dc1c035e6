import type { BotId, Recording, Seat } from "@hedgerow/shared/duel";

export interface FinishedFencer {
  /** Empty if the fencer gave none. */
  name: string;
  /** The browser's secret. Without one, the bout is in nobody's record for this seat. */
  identity?: string | undefined;
  neighbour: BotId | null;
  /** Where the fencer connected from, so that one address cannot fill the database. It is never stored. */
  address?: string | undefined;
}

export interface FinishedBout {
  /** Holds the result. */
  recording: Recording;
  seats: Record<Seat, FinishedFencer>;
  touches: Record<Seat, number>;
}

/** All that a duel room knows of storage. */
export interface BoutKeeper {
  /**
   * Resolves to the replay's id once the database has the bout, or to null for a bout that is not worth a place there.
   * If the database is slow or down, calls `onPending` as soon as the bout is safe without it. Rejects, with the cause,
   * if there will be no replay. It never throws at the call, and has copied `bout` by the time it returns. A bout that
   * is still pending when the process stops is stored by the next, and its promise never settles.
   */
  keep(bout: FinishedBout, onPending: () => void): Promise<string | null>;
}
