import type { NeighbourKey } from "@hedgerow/shared/ai";
import { type Intent, Random, STOCK_TUNING, TICK_MS, type Tuning } from "@hedgerow/shared/duel";
import { type ClientMessages, type Ending, PROTOCOL_VERSION, type Send } from "@hedgerow/shared/protocol";
import { type FeedMessage, LiveSession } from "../../packages/client/src/session/live-session.ts";
import type { BoutEvent, BoutView } from "../../packages/client/src/session/session.ts";
import type { Guest, Wire } from "../../packages/server/src/rooms/duel/guest.ts";
import { Meeting } from "../../packages/server/src/rooms/duel/meeting.ts";
import { obey } from "../../packages/server/src/rooms/duel/messages.ts";
import { duelOptions } from "../../packages/server/src/rooms/duel/options.ts";
import type { FinishedBout } from "../../packages/server/src/storage/keeper.ts";
import type { LinkShape } from "./proxy.ts";
import { SimulatedLink, Timeline } from "./simulated-time.ts";

/** The real room logic, on a simulated clock. */
export class SimulatedRoom {
  readonly time = new Timeline();
  readonly random: Random;
  readonly meeting: Meeting;
  readonly kept: FinishedBout[] = [];
  ended: Ending | null = null;
  /** The server runs no tick before this. */
  stalledUntilMs = 0;

  constructor({ seed = 1, neighbour = null as NeighbourKey | null, tuning = STOCK_TUNING as Tuning } = {}) {
    this.random = new Random(seed);
    this.meeting = new Meeting({
      tuning,
      neighbour,
      seed,
      keep: async (bout) => `replay${this.kept.push(bout)}`,
      end: (why) => {
        this.ended ??= why;
      },
    });
    // A real timer fires up to a millisecond after the tick.
    this.time.every(TICK_MS, 0.5, () => {
      if (!this.ended && this.time.nowMs >= this.stalledUntilMs) this.meeting.tick(this.time.nowMs);
    });
  }

  join(options: ClientOptions = {}): SimulatedClient {
    return new SimulatedClient(this, options);
  }
}

export interface ClientOptions extends LinkShape {
  name?: string;
  key?: string;
  identity?: string;
  watch?: boolean;
  frameRate?: number;
  /** How fast his own clock runs; 1 is true. */
  clockRate?: number;
  /** Sees each frame. What it returns is pressed just before the next. */
  hands?: (view: BoutView, events: readonly BoutEvent[]) => Intent | undefined;
  /** A dishonest or faulty client changes what it hears, and what it sends. */
  hears?: (message: FeedMessage) => FeedMessage;
  sends?: (send: Send<ClientMessages>, time: Timeline) => Send<ClientMessages>;
}

let sockets = 0;

/** The real client session, with a clock, a display and a link of its own. */
export class SimulatedClient {
  readonly session = new LiveSession();
  readonly link: SimulatedLink;
  readonly options: ClientOptions;
  readonly events: BoutEvent[] = [];
  readonly refusals: string[] = [];
  /** How many of his intents the server gave another tick than their stamp. */
  moved = 0;
  sent = 0;
  closed: Ending | null = null;
  /** A hidden tab gets messages, and no frames. */
  hidden = false;
  guest: Guest | null = null;

  private readonly room: SimulatedRoom;
  private readonly clockOffsetMs: number;
  private wire: Wire | null = null;
  private pressed: Intent | undefined;

  constructor(room: SimulatedRoom, options: ClientOptions) {
    const { time, random } = room;
    this.room = room;
    this.options = options;
    this.link = new SimulatedLink(time, options, random.next() * 2 ** 31);
    this.clockOffsetMs = random.between(1e3, 1e7);
    const frameMs = 1000 / (options.frameRate ?? 60);
    time.every(frameMs, time.nowMs + random.between(0, frameMs), () => this.frame());
    this.connect();
  }

  get view(): BoutView {
    return this.session.view;
  }

  get localMs(): number {
    return this.clockOffsetMs + this.room.time.nowMs * (this.options.clockRate ?? 1);
  }

  connect(): void {
    const { room, link, options } = this;
    const wire: Wire = {
      sessionId: `socket${++sockets}`,
      send: (type, payload) => {
        const message = [type, type === "snapshot" ? structuredClone(payload) : payload] as FeedMessage;
        if (type === "m") this.moved++;
        link.carry("down", () => {
          if (this.wire === wire) this.session.hear(options.hears?.(message) ?? message, this.localMs);
        });
      },
      close: (why) => {
        if (this.wire !== wire) return;
        this.closed = why;
        this.hangUp();
      },
    };
    this.wire = wire;
    const { name, key, identity, watch } = options;
    this.guest = room.meeting.admit(
      wire,
      duelOptions.parse({ name, key, identity, watch, protocol: PROTOCOL_VERSION }),
      room.time.nowMs,
    );
    this.session.connect(options.sends?.(this.send, room.time) ?? this.send);
  }

  readonly send = (type: string, payload?: unknown): void => {
    const { room, guest, wire } = this;
    if (type === "intent") this.sent++;
    this.link.carry("up", () => {
      if (!guest || guest.wire !== wire) return;
      const reason = obey(room.meeting, guest, type, payload, room.time.nowMs);
      if (reason) this.refusals.push(reason);
    });
  };

  press(intent: Intent): void {
    this.session.input(intent, this.localMs);
  }

  /** The socket closes without a goodbye. */
  drop(): void {
    this.hangUp();
    if (this.guest) this.room.meeting.drop(this.guest, this.room.time.nowMs);
  }

  leave(): void {
    this.hangUp();
    if (this.guest) this.room.meeting.leave(this.guest, this.room.time.nowMs);
  }

  private hangUp(): void {
    this.wire = null;
    this.session.disconnect();
  }

  private frame(): void {
    if (this.hidden) return;
    if (this.pressed) this.press(this.pressed);
    const events = this.session.advance(this.localMs);
    if (events.length > 0) this.events.push(...events);
    this.pressed = this.options.hands?.(this.view, events);
  }
}

/** The umpire's events among those that a session gave, by the umpire's names. */
export const callsIn = (events: readonly BoutEvent[]): string[] =>
  events
    .filter(({ kind }) => kind !== "windup" && kind !== "steel")
    .map((event) => ("seat" in event ? `${event.kind}:${event.seat}` : event.kind));
