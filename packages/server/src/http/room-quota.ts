import { matchMaker } from "@colyseus/core";

interface Usage {
  roomIds: Set<string>;
  pending: number;
}

/** Counts the open rooms that each address asked for, whichever process they went to. */
export class RoomQuota {
  readonly #byAddress = new Map<string, Usage>();
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Runs `open` and charges its room to the address; gives `undefined` if the address is at its limit. */
  async charge<T extends { roomId: string }>(
    address: string,
    open: () => Promise<T>,
  ): Promise<T | undefined> {
    const before = this.#byAddress.get(address);
    if (before && this.#isFull(before)) await forgetClosed(before);

    const usage = this.#byAddress.get(address) ?? { roomIds: new Set(), pending: 0 };
    if (this.#isFull(usage)) return undefined;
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
  async sweep(): Promise<void> {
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
