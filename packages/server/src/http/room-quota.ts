import { matchMaker } from "@colyseus/core";
import { type Budget, perMinute } from "../base/budget.ts";

/** However few may be open at once, a household may open this many in a minute. */
const LEAST_PER_MINUTE = 60;
const SWEEP_MS = 60_000;

interface Usage {
  roomIds: Set<string>;
  pending: number;
}

/** Limits the rooms that each address has open, whichever process they went to, and opens in a minute. */
export class RoomQuota {
  readonly #byAddress = new Map<string, Usage>();
  readonly #limit: number;
  readonly #openings: Budget;

  constructor(limit: number) {
    this.#limit = limit;
    this.#openings = perMinute(Math.max(limit, LEAST_PER_MINUTE));
    // A sweep that Redis fails is made up by the next.
    setInterval(() => this.#sweep().catch(() => {}), SWEEP_MS).unref();
  }

  /** Runs `open` and charges its room to the address, or names the limit that the address has reached. */
  async charge<T extends { roomId: string }>(
    address: string,
    open: () => Promise<T>,
  ): Promise<T | "rooms_per_address" | "room_rate"> {
    const before = this.#byAddress.get(address);
    if (before && this.#isFull(before)) await forgetClosed(before);

    const usage = this.#byAddress.get(address) ?? { roomIds: new Set(), pending: 0 };
    if (this.#isFull(usage)) return "rooms_per_address";
    if (!this.#openings.take(address)) return "room_rate";
    this.#byAddress.set(address, usage);
    usage.pending++;
    try {
      const seat = await open();
      usage.roomIds.add(seat.roomId);
      return seat;
    } finally {
      usage.pending--;
    }
  }

  /** Forgets addresses whose rooms have all closed. */
  async #sweep(): Promise<void> {
    for (const [address, usage] of this.#byAddress) {
      await forgetClosed(usage);
      if (usage.roomIds.size + usage.pending === 0) this.#byAddress.delete(address);
    }
  }

  #isFull({ roomIds, pending }: Usage): boolean {
    return roomIds.size + pending >= this.#limit;
  }
}

async function forgetClosed({ roomIds }: Usage): Promise<void> {
  const asked = [...roomIds];
  const open = await matchMaker.findRoomsByIds(asked);
  for (const id of asked) if (!open.has(id)) roomIds.delete(id);
}
