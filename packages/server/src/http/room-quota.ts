import { matchMaker } from "@colyseus/core";

interface Holding {
  roomIds: Set<string>;
  pending: number;
}

/** Counts the open rooms that each address asked for, whichever process they went to. */
export class RoomQuota {
  readonly #held = new Map<string, Holding>();
  readonly #limit: number;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Runs `open` and charges its room to the address; gives `undefined` if the address has its fill. */
  async charge<T extends { roomId: string }>(
    address: string,
    open: () => Promise<T>,
  ): Promise<T | undefined> {
    const before = this.#held.get(address);
    if (before && this.#isFull(before)) await forgetClosed(before);

    const holding = this.#held.get(address) ?? { roomIds: new Set(), pending: 0 };
    if (this.#isFull(holding)) return undefined;
    this.#held.set(address, holding);
    holding.pending++;
    try {
      const seat = await open();
      holding.roomIds.add(seat.roomId);
      return seat;
    } finally {
      holding.pending--;
    }
  }

  /** Forgets addresses whose rooms have all closed. */
  async sweep(): Promise<void> {
    for (const [address, holding] of this.#held) {
      await forgetClosed(holding);
      if (holding.roomIds.size + holding.pending === 0) this.#held.delete(address);
    }
  }

  #isFull({ roomIds, pending }: Holding): boolean {
    return roomIds.size + pending >= this.#limit;
  }
}

async function forgetClosed({ roomIds }: Holding): Promise<void> {
  const asked = [...roomIds];
  const open = await matchMaker.findRoomsByIds(asked);
  for (const id of asked) if (!open.has(id)) roomIds.delete(id);
}
