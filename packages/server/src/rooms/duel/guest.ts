import type { Move, Seat } from "@hedgerow/shared/duel";
import { LinkMeter } from "@hedgerow/shared/netcode";
import type { Ending, Send, ServerMessages } from "@hedgerow/shared/protocol";
import type { DuelOptions } from "./options.ts";

/** A socket, as the room's logic sees it. */
export interface Wire {
  readonly sessionId: string;
  readonly send: Send<ServerMessages>;
  close(why: Ending): void;
}

/** Somebody in a room, in a seat or watching. A fencer outlives his socket, and may come back on another. */
export class Guest {
  readonly name: string;
  readonly identity: string | undefined;
  /** Whoever joins with this secret takes his place. */
  key: string | undefined;
  seat: Seat | null = null;
  wins = 0;
  ready = false;
  /** What he has used, in this bout, of the time and the pauses allowed for a bad connection. */
  awayMs = 0;
  pauses = 0;

  wire: Wire | null = null;
  sessionId = "";
  /** His client runs the rules itself, and is fed intents; any other is fed the schema and events. */
  simulates = false;
  /** He has had a snapshot, so the feed means something to him. */
  following = false;
  /** His socket is open, but his probes go unanswered. */
  silent = false;
  meter = new LinkMeter();
  move: Move = 0;
  received = 0;
  /** When he was last given a snapshot that he had asked for. */
  askedMs = Number.NEGATIVE_INFINITY;
  /** The last event that he has been told of. */
  seenSeq = 0;
  /** How much of the bout's script he has, as a spectator. */
  scriptSent = 0;

  constructor({ name, identity, key }: Pick<DuelOptions, "name" | "identity" | "key">) {
    this.name = name;
    this.identity = identity;
    this.key = key;
  }

  get present(): boolean {
    return this.wire !== null && !this.silent;
  }

  connect(wire: Wire): void {
    this.wire = wire;
    this.sessionId = wire.sessionId;
    this.following = false;
    this.silent = false;
    this.meter = new LinkMeter();
    this.received = 0;
    this.askedMs = Number.NEGATIVE_INFINITY;
  }
}
