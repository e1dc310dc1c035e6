import type { Room } from "@colyseus/sdk";
import {
  type Farewell,
  type Frame,
  joinWhenOpen,
  type Line,
  type Move,
  type Standing,
  type Status,
  type Tone,
  YARD_PROTOCOL,
  YARD_ROOM,
} from "@hedgerow/shared/yard";
import { batch, signal } from "@preact/signals";
import { pause } from "../../net/deadline.ts";
import { openSocket } from "../../net/open-socket.ts";
import { RoomConnection } from "../../net/room-connection.ts";
import type { Announce } from "../../platform/announcer.ts";

export interface Entry extends Omit<Line, "tone"> {
  readonly id: number;
  /** `typed` is the player's own line, which the server does not send back. */
  readonly tone: Tone | "typed";
}

interface RosterState {
  fighters?: Map<string, { toJSON(): Standing }>;
}

/** Room for the longest answer, `who` in a full yard. */
const SCROLLBACK = 500;
const PING_MS = 3000;
const URGENT: readonly Tone[] = ["telegraph", "opening"];
const IMPACTS: readonly Tone[] = ["dealt", "taken", "countered"];

type YardSocket = Room<unknown, RosterState>;

/** The connection to the Yard, as signals for the console. It never reconnects: the Yard drops a fighter at once. */
export class YardConnection extends RoomConnection<YardSocket> {
  readonly entries = signal<readonly Entry[]>([]);
  readonly moves = signal<readonly Move[]>([]);
  readonly roster = signal<readonly Standing[]>([]);
  readonly invitedBy = signal<string | undefined>(undefined);
  /** `at` is its arrival less one round trip, so that a countdown from it ends when a command can no longer be in time. */
  readonly latest = signal<{ readonly status: Status; readonly at: number } | null>(null);
  /** The last line that a screen reader should break off for. */
  readonly urgent = signal<Entry | null>(null);
  /** The last blow to land or be stopped. */
  readonly impact = signal<{ readonly id: number; readonly mine: boolean; readonly lands: boolean } | null>(
    null,
  );
  readonly ending = signal<{ readonly farewell: Farewell; readonly text: string } | null>(null);
  readonly #announce: Announce;
  #pings: ReturnType<typeof setInterval> | undefined;
  #lastId = 0;
  #roundTrips: number[] = [];

  /** Rejects with the server's own words if it refuses. */
  static async join(name: string, secret: string, announce: Announce): Promise<YardConnection> {
    const join = () =>
      openSocket((client) =>
        client.joinOrCreate<RosterState>(YARD_ROOM, { name, secret, protocol: YARD_PROTOCOL }),
      );
    return new YardConnection(await joinWhenOpen(join, pause), announce);
  }

  private constructor(socket: YardSocket, announce: Announce) {
    super();
    this.#announce = announce;
    this.attach(socket);
  }

  send(line: string): void {
    if (this.ending.peek()) return;
    this.socket?.send("command", line);
    this.#append([{ tone: "typed", text: line }]);
  }

  protected onOpen(socket: YardSocket): void {
    socket.onMessage(
      "frame",
      this.whileCurrent((frame: Frame) => batch(() => this.#receive(frame))),
    );
    socket.onStateChange(({ fighters }) => {
      // Copied, because the schema changes its rows in place.
      this.roster.value = [...(fighters?.values() ?? [])].map((row) => row.toJSON());
    });
    this.#pings = setInterval(() => {
      socket.ping((ms) => {
        this.#roundTrips = [...this.#roundTrips.slice(-2), ms];
      });
    }, PING_MS);
  }

  protected onClose(): void {
    clearInterval(this.#pings);
    this.ending.value ??= { farewell: "lost", text: "The connection to the yard was lost." };
  }

  #append(lines: readonly Omit<Entry, "id">[]): Entry[] {
    const added = lines.map((line) => ({ ...line, id: ++this.#lastId }));
    if (added.length > 0) this.entries.value = [...this.entries.peek(), ...added].slice(-SCROLLBACK);
    return added;
  }

  #receive({ lines, status, moves, invitedBy, farewell }: Frame): void {
    const before = this.latest.peek()?.status;
    const added = this.#append(lines);
    const isUrgent = ({ tone }: Entry) => URGENT.some((urgent) => urgent === tone);
    const calm = added.filter((entry) => !isUrgent(entry));
    this.urgent.value = added.findLast(isUrgent) ?? this.urgent.peek();
    if (calm.length > 0)
      this.#announce(calm.map(({ label, text }) => (label ? `${label}: ${text}.` : text)).join(" "));

    const impact = lines.findLast(({ tone }) => IMPACTS.includes(tone))?.tone;
    if (impact) {
      const mine = impact === "countered" ? Boolean(before?.swing && !status?.swing) : impact === "dealt";
      this.impact.value = { id: this.#lastId, mine, lands: impact !== "countered" };
    }
    if (moves) this.moves.value = moves;
    if (invitedBy) this.invitedBy.value = invitedBy;
    if (status) {
      const roundTripMs = this.#roundTrips.length > 0 ? Math.min(...this.#roundTrips) : 0;
      this.latest.value = { status, at: performance.now() - roundTripMs };
    }
    if (farewell) {
      const text = lines.findLast(({ tone }) => tone === "verdict")?.text ?? "";
      this.ending.value = { farewell, text };
    }
  }
}
