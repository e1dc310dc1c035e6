import { type BotId, SEATS, type Seat } from "@hedgerow/shared/duel";
import type { Occupant } from "@hedgerow/shared/format";
import type { DuelOptions } from "./options.ts";
import type { Participant } from "./participant.ts";
import type { RoomSpec } from "./spec.ts";

const BOT: Occupant = { connected: true, present: true, ready: true };

/** Who is in a room: in which seat, watching, or queueing for a turn. */
export class Roster {
  player: Participant | null = null;
  rival: Participant | null = null;
  readonly spectators: Participant[] = [];
  /** Spectators who want a seat, first to last. */
  readonly queue: Participant[] = [];
  /** The seats that bots hold, for the room's whole life. */
  readonly bots: Record<Seat, BotId | null>;
  readonly isSolo: boolean;
  /** Bouts won since the present two fencers met. */
  readonly wins = { player: 0, rival: 0 };

  constructor({ player, rival }: RoomSpec["seats"]) {
    this.bots = {
      player: player === "anyone" ? null : player.id,
      rival: rival === "anyone" ? null : rival.id,
    };
    this.isSolo = SEATS.some((seat) => this.bots[seat]);
  }

  get isEmpty(): boolean {
    return !this.player && !this.rival && this.spectators.length === 0;
  }

  /** A newcomer who wants to fence would be seated at once. */
  get hasFreeSeat(): boolean {
    return !this.challenger && SEATS.some((seat) => !this.occupant(seat));
  }

  /** The first in the queue who is there to sit down. */
  get challenger(): Participant | undefined {
    return this.queue.find(({ connected }) => connected);
  }

  /** Both seats are held by fencers who are there. */
  get isManned(): boolean {
    return SEATS.every((seat) => this.occupant(seat)?.present);
  }

  occupant(seat: Seat): Occupant | null {
    return this.bots[seat] ? BOT : this[seat];
  }

  /** The people in the seats. */
  fencers(): Participant[] {
    return [this.player, this.rival].filter((fencer) => fencer !== null);
  }

  everyone(): Participant[] {
    return [...this.fencers(), ...this.spectators];
  }

  /**
   * Whose place a joining client takes back: by its key, or by its browser's identity if the tab with the key is closed
   * or frozen. A tab that only watches takes no place of another tab's.
   */
  returning({
    key,
    identity,
    watch,
  }: Partial<Pick<DuelOptions, "key" | "identity" | "watch">>): Participant | undefined {
    const byKey = key ? this.everyone().find((one) => one.key === key) : undefined;
    if (byKey || !identity || watch) return byKey;
    return this.everyone().find((one) => !one.present && one.identity === identity);
  }

  setQueued(participant: Participant, wanted: boolean): void {
    if (!wanted) withdraw(this.queue, participant);
    else if (!this.queue.includes(participant)) this.queue.push(participant);
  }

  remove(participant: Participant): void {
    const { seat } = participant;
    if (seat) {
      this[seat] = null;
      this.wins[seat] = 0;
    }
    participant.seat = null;
    withdraw(this.spectators, participant);
    withdraw(this.queue, participant);
  }

  /** The seat's fencer goes to the back of the queue if present, and is forgotten if disconnected. */
  unseat(seat: Seat): void {
    const fencer = this[seat];
    if (!fencer) return;
    this.remove(fencer);
    if (fencer.connected) this.spectators.push(fencer);
    if (fencer.present) this.queue.push(fencer);
  }

  /** Gives a seat to the head of the queue, and starts the running score again. */
  promote(seat: Seat): void {
    const { challenger } = this;
    if (!challenger) return;
    this.unseat(seat);
    this.remove(challenger);
    this[seat] = challenger;
    challenger.seat = seat;
    for (const one of SEATS) this.wins[one] = 0;
  }
}

function withdraw(list: Participant[], participant: Participant): void {
  const at = list.indexOf(participant);
  if (at >= 0) list.splice(at, 1);
}
