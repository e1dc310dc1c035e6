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
import { sdk } from "../../net/door.ts";
import { announce } from "../../platform/router.ts";

export interface Entry extends Omit<Line, "tone"> {
  readonly id: number;
  /** `typed` is the player's own line, which the server does not send back. */
  readonly tone: Tone | "typed";
}

interface RosterState {
  fighters?: Map<string, Standing>;
}

/** Room for the longest answer, `who` in a full yard. */
const SCROLLBACK = 500;
const PING_MS = 3000;
const URGENT: readonly Tone[] = ["telegraph", "opening"];
const IMPACTS: readonly Tone[] = ["dealt", "taken", "countered"];

/** One stay in the yard, as signals for the console to show. */
export class Stay {
  readonly entries = signal<readonly Entry[]>([]);
  readonly moves = signal<readonly Move[]>([]);
  readonly roster = signal<readonly Standing[]>([]);
  readonly invitedBy = signal<string | undefined>(undefined);
  /** `at` is when a command had to be sent to reach the server as this status left it. */
  readonly latest = signal<{ readonly status: Status; readonly at: number } | null>(null);
  /** The last line that a screen reader should break off for. */
  readonly urgent = signal<Entry | null>(null);
  /** The last blow to land or be stopped. */
  readonly impact = signal<{ readonly id: number; readonly mine: boolean; readonly lands: boolean } | null>(
    null,
  );
  readonly ending = signal<{ readonly farewell: Farewell; readonly text: string } | null>(null);
  readonly #room: Room<unknown, RosterState>;
  #lastId = 0;
  #roundTrips: number[] = [];

  /** Rejects with the server's own words if it refuses. */
  static async begin(name: string, secret: string): Promise<Stay> {
    const join = () => sdk().joinOrCreate<RosterState>(YARD_ROOM, { name, secret, protocol: YARD_PROTOCOL });
    return new Stay(await joinWhenOpen(join, (ms) => new Promise((resolve) => setTimeout(resolve, ms))));
  }

  private constructor(room: Room<unknown, RosterState>) {
    this.#room = room;
    // The yard lets go of a dropped fighter at once, so there is no seat to come back to.
    room.reconnection.enabled = false;
    room.onMessage("frame", (frame: Frame) => batch(() => this.#hear(frame)));
    room.onStateChange(({ fighters }) => {
      const rows = [...(fighters?.values() ?? [])];
      this.roster.value = rows.map(({ name, partner, pl, condition, foe, resting }) => ({
        name,
        partner,
        pl,
        condition,
        foe,
        resting,
      }));
    });
    const pings = setInterval(() => {
      room.ping((ms) => {
        this.#roundTrips = [...this.#roundTrips.slice(-2), ms];
      });
    }, PING_MS);
    room.onLeave(() => {
      clearInterval(pings);
      this.ending.value ??= { farewell: "lost", text: "The connection to the yard was lost." };
    });
  }

  send(line: string): void {
    if (this.ending.peek()) return;
    this.#room.send("command", line);
    this.#append([{ tone: "typed", text: line }]);
  }

  leave(): void {
    if (!this.ending.peek()) void this.#room.leave();
  }

  #append(lines: readonly Omit<Entry, "id">[]): Entry[] {
    const added = lines.map((line) => ({ ...line, id: ++this.#lastId }));
    if (added.length > 0) this.entries.value = [...this.entries.peek(), ...added].slice(-SCROLLBACK);
    return added;
  }

  #hear({ lines, status, moves, invitedBy, farewell }: Frame): void {
    const before = this.latest.peek()?.status;
    const added = this.#append(lines);
    const isUrgent = ({ tone }: Entry) => URGENT.some((urgent) => urgent === tone);
    const calm = added.filter((entry) => !isUrgent(entry));
    this.urgent.value = added.findLast(isUrgent) ?? this.urgent.peek();
    if (calm.length > 0)
      announce(calm.map(({ label, text }) => (label ? `${label}: ${text}.` : text)).join(" "));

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
