import type { NeighbourKey } from "@hedgerow/shared/bots";
import type { Seat } from "@hedgerow/shared/duel";
import type { CloseReason, JoinRefusal, RoomStage } from "@hedgerow/shared/protocol";
import type { ReadonlySignal } from "@preact/signals";
import type { Session } from "../session/session.ts";

/** The room around a bout, as the menus and the HUD need it. */
export interface RoomInfo {
  /** The short code of the invite. */
  code: string;
  stage: RoomStage;
  neighbour: NeighbourKey | null;
  mySeat: Seat | null;
  seats: Record<Seat, SeatInfo>;
  spectators: number;
  /** The names of the spectators who wait for a turn, first to last. The winner stays on. */
  queue: string[];
  /** This person's place in `queue`, from 1; 0 when not in it. */
  myPlace: number;
  /** While `paused`: seconds until the absent fencer forfeits. While `fencing`: until an idle room closes, or 0 for no warning. */
  countdown: number;
  /** Of the bout just finished. `id` is set only once the replay is safely stored. */
  replay: { status: "" | "saving" | "kept" | "lost"; id: string };
  /** The server is going down: this bout may finish, but no other will start. */
  lastBout: boolean;
}

export interface SeatInfo {
  /** Empty if the fencer gave none. */
  name: string;
  taken: boolean;
  connected: boolean;
  /** Bouts won in this room against the present foe. */
  wins: number;
  /** Has asked for the next bout. */
  ready: boolean;
}

export interface LinkStats {
  rttMs: number;
  jitterMs: number;
  allowanceTicks: number;
  quality: "good" | "fair" | "poor";
  corrections: number;
  lastCorrectionMetres: number;
  /** Times that this client disagreed with the server and recovered. */
  resyncs: number;
}

export type Connection =
  | { status: "open" | "reconnecting" }
  /** Final. `lost`: the server could not be reached again. */
  | { status: "ended"; why: CloseReason | "outdated" | "lost" };

/** A stay in a duel room, as a fencer or a spectator, through rematches and reconnections. */
export interface Visit {
  readonly session: Session;
  readonly room: ReadonlySignal<RoomInfo>;
  readonly link: ReadonlySignal<LinkStats>;
  readonly connection: ReadonlySignal<Connection>;
  /** As a fencer, asks for the next bout. */
  rematch(): void;
  /** As a spectator, joins or leaves the queue for a seat. */
  queue(wanted: boolean): void;
  /** Forfeits a bout in progress. */
  leave(): void;
}

/** Who is calling. `identity` is the browser's secret, which files bouts under its record. */
export interface Caller {
  name: string;
  identity?: string | undefined;
}

export type Arrival = { ok: true; visit: Visit } | { ok: false; why: JoinRefusal | "offline" };

/** A place in the quick-match queue. */
export interface Search {
  /** Null if it was cancelled. */
  readonly found: Promise<Arrival | null>;
  cancel(): void;
}
