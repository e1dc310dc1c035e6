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
  YARD_LIMITS,
  YARD_PROTOCOL,
  YARD_ROOM,
} from "@hedgerow/shared/yard";
import { batch, signal } from "@preact/signals";
import { pause } from "../../net/deadline.ts";
import { openSocket } from "../../net/open-socket.ts";
import { type EndReason, RoomConnection } from "../../net/room-connection.ts";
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
const URGENT: readonly Tone[] = ["telegraph", "opening"];
const IMPACTS: readonly Tone[] = ["dealt", "taken", "countered"];

const LOSSES: Partial<Record<EndReason, string>> = {
  expired: "The line is mended, but your fighter is no longer in the yard.",
  barred: "The host has shut the gate to your address.",
};

type YardSocket = Room<unknown, RosterState>;

interface Visitor {
  readonly name: string;
  readonly secret: string;
  /** The last `seq` received. With it, a join takes back the same fighter or fails. */
  after?: number;
}

const joinYard = (visitor: Visitor, rejoin?: AbortSignal): Promise<YardSocket> =>
  openSocket(
    (client) => client.joinOrCreate<RosterState>(YARD_ROOM, { ...visitor, protocol: YARD_PROTOCOL }),
    { rejoin },
  );

/** The connection to the Yard, as signals for the console. */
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
  readonly #visitor: Visitor;
  #lastId = 0;

  /** Rejects with the server's own words if it refuses. */
  static async join(name: string, secret: string, announce: Announce): Promise<YardConnection> {
    const socket = await joinWhenOpen(() => joinYard({ name, secret }), pause);
    return new YardConnection(socket, { name, secret, after: 0 }, announce);
  }

  private constructor(socket: YardSocket, visitor: Visitor, announce: Announce) {
    super({ rejoin: (signal) => joinYard(visitor, signal), heldMs: () => YARD_LIMITS.heldSeconds * 1000 });
    this.#visitor = visitor;
    this.#announce = announce;
    this.attach(socket);
  }

  /** False if there is no line to send it on. It is not kept for later: a late blow is not the one that was meant. */
  send(line: string): boolean {
    if (!this.socket) return false;
    this.socket.send("command", line);
    this.#append([{ tone: "typed", text: line }]);
    return true;
  }

  protected onOpen(socket: YardSocket): void {
    if (this.#lastId > 0) this.#append([{ tone: "verdict", text: "You are back." }]);
    socket.onMessage(
      "frame",
      this.whileCurrent((frame: Frame) => batch(() => this.#receive(frame))),
    );
    socket.onStateChange(
      this.whileCurrent(({ fighters }: RosterState) => {
        // Copied, because the schema changes its rows in place.
        this.roster.value = [...(fighters?.values() ?? [])].map((row) => row.toJSON());
      }),
    );
  }

  protected onClose(why?: EndReason): void {
    if (!why) this.#append([{ tone: "verdict", text: "Connection lost." }]);
    else
      this.ending.value ??= { farewell: "lost", text: LOSSES[why] ?? "The connection to the yard was lost." };
  }

  #append(lines: readonly Omit<Entry, "id">[]): Entry[] {
    const added = lines.map((line) => ({ ...line, id: ++this.#lastId }));
    if (added.length > 0) this.entries.value = [...this.entries.peek(), ...added].slice(-SCROLLBACK);
    return added;
  }

  #receive({ lines, seq, status, moves, invitedBy, farewell }: Frame): void {
    if (seq !== undefined) this.#visitor.after = seq;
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
    if (status) this.latest.value = { status, at: performance.now() - this.roundTripMs };
    if (farewell) {
      const text = lines.findLast(({ tone }) => tone === "verdict")?.text ?? "";
      this.ending.value = { farewell, text };
      this.hangUp();
    }
  }
}
