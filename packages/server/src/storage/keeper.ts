import type { NeighbourKey } from "@hedgerow/shared/ai";
import type { BoutRecord, Seat } from "@hedgerow/shared/duel";

export interface Entrant {
  /** Empty if the fencer gave none. */
  name: string;
  /** The browser's secret. Without one, the bout is in nobody's record for this seat. */
  identity?: string | undefined;
  neighbour: NeighbourKey | null;
}

export interface FinishedBout {
  record: BoutRecord;
  seats: Record<Seat, Entrant>;
  winner: Seat;
  touches: Record<Seat, number>;
}

/** All that a duel room knows of storage. */
export interface BoutKeeper {
  /**
   * Resolves to the replay's id once the bout is durable. Otherwise it rejects, within ten seconds, with an
   * error that names the cause. It never throws at the call, and has copied `bout` by the time it returns.
   */
  keep(bout: FinishedBout): Promise<string>;
}
