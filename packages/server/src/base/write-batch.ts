import type { Writable } from "node:stream";
import { FairQueue } from "./fair-queue.ts";

/** To one address, in one turn of the event loop. */
const WRITES_PER_TURN = 32;

const turns = new FairQueue<unknown>(WRITES_PER_TURN, Number.POSITIVE_INFINITY);
/** The streams that hold their writes, in this batch or until their turn comes. */
const held = new Set<Writable>();
let batch: [address: unknown, stream: Writable][] | undefined;

/**
 * Runs `work`, and then sends all that it wrote to a socket with one system call, which costs more than making a
 * message does. Only an address that is sent to on many sockets at once has some wait for a later turn.
 */
export function batchWrites(work: () => void): void {
  const outer = batch;
  const joined: typeof batch = [];
  batch = joined;
  try {
    work();
  } finally {
    batch = outer;
    for (const [address, stream] of joined) turns.run(address, () => held.delete(stream) && stream.uncork());
  }
}

/** Call before a write, whose bytes must not change afterwards. Outside `batchWrites` it does nothing. */
export function joinBatch(stream: Writable, address: unknown): void {
  if (!batch || held.has(stream)) return;
  stream.cork();
  held.add(stream);
  batch.push([address, stream]);
}
