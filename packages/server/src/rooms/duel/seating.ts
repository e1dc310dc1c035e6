import type { NeighbourKey } from "@hedgerow/shared/ai";
import { otherSeat, SEATS, type Seat } from "@hedgerow/shared/duel";
import type { Guest } from "./guest.ts";
import type { DuelOptions } from "./options.ts";

/** Who is in a room: in which seat, watching, or queueing for a turn. */
export class Seating {
  readonly neighbour: NeighbourKey | null;
  player: Guest | null = null;
  rival: Guest | null = null;
  neighbourWins = 0;
  readonly spectators: Guest[] = [];
  /** Spectators who want a seat, first to last. */
  readonly queue: Guest[] = [];

  constructor(neighbour: NeighbourKey | null) {
    this.neighbour = neighbour;
  }

  fencers(): Guest[] {
    return [this.player, this.rival].filter((guest) => guest !== null);
  }

  everyone(): Guest[] {
    return [...this.fencers(), ...this.spectators];
  }

  /** The guest whose place a caller takes back: by his key, or, if he closed the tab that held it, by his browser's identity. */
  returning({ key, identity }: DuelOptions): Guest | undefined {
    const byKey = key ? this.everyone().find((guest) => guest.key === key) : undefined;
    return (
      byKey ??
      (identity ? this.fencers().find((guest) => !guest.wire && guest.identity === identity) : undefined)
    );
  }

  vacancy(): Seat | undefined {
    return SEATS.find((seat) => !this[seat] && !(seat === "rival" && this.neighbour));
  }

  /** Both seats are filled, and by people who are there. */
  isComplete(): boolean {
    return !this.vacancy() && this.fencers().every((guest) => guest.present);
  }

  setQueued(guest: Guest, wanted: boolean): void {
    if (!wanted) withdraw(this.queue, guest);
    else if (!this.queue.includes(guest)) this.queue.push(guest);
  }

  remove(guest: Guest): void {
    if (guest.seat) this[guest.seat] = null;
    guest.seat = null;
    withdraw(this.spectators, guest);
    withdraw(this.queue, guest);
  }

  /** He goes to the back of the queue if he is there, and is forgotten if his socket has closed. */
  unseat(guest: Guest): void {
    this.remove(guest);
    if (guest.wire) this.spectators.push(guest);
    if (guest.present) this.queue.push(guest);
  }

  /** Gives a seat to the head of the queue, and starts the running score again. */
  promote(seat: Seat): void {
    const challenger = this.queue[0];
    if (!challenger) return;
    const outgoing = this[seat];
    if (outgoing) this.unseat(outgoing);
    this.remove(challenger);
    this[seat] = challenger;
    challenger.seat = seat;
    this.neighbourWins = 0;
    for (const guest of this.fencers()) guest.wins = 0;
  }

  /** The seat that a challenger takes after a bout: an empty one, an absent fencer's, or else the loser's. */
  seatToGiveUp(winner: Seat): Seat {
    const loser = otherSeat(winner);
    return this.vacancy() ?? (this[loser]?.present && !this[winner]?.present ? winner : loser);
  }

  credit(winner: Seat): void {
    const guest = this[winner];
    if (guest) guest.wins++;
    else if (this.neighbour) this.neighbourWins++;
  }
}

function withdraw(list: Guest[], guest: Guest): void {
  const at = list.indexOf(guest);
  if (at >= 0) list.splice(at, 1);
}
