import type { Writable } from "node:stream";

let corked: Writable[] | undefined;

/**
 * Runs `work`, and then sends all that it wrote to a socket with one system call, which costs more than making a
 * message does. Nothing waits for a later turn of the event loop.
 */
export function batchWrites(work: () => void): void {
  const outer = corked;
  const streams: Writable[] = [];
  corked = streams;
  try {
    work();
  } finally {
    corked = outer;
    for (const stream of streams) stream.uncork();
  }
}

/** Call before a write. Outside `batchWrites` it does nothing. */
export function joinBatch(stream: Writable): void {
  if (!corked) return;
  stream.cork();
  corked.push(stream);
}
