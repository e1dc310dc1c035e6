// The archive's own thread. SQLite blocks on the disk and checking a replay plays a whole bout: neither may
// hold up the tick.
import { parentPort, workerData } from "node:worker_threads";
import { createBirpc } from "birpc";
import pRetry from "p-retry";
import { causeOf } from "../base/failure.ts";
import type { FinishedBout } from "./keeper.ts";
import { NewerDatabase } from "./migrations.ts";
import { ownerOf, rowsOf } from "./rows.ts";
import { type Location, Store } from "./store.ts";

/** A failed write is tried again after 0.5 s and 1.5 s more: enough to ride out a database's restart. */
const RETRY = { retries: 2, minTimeout: 500, factor: 3 };

let opening: Promise<Store> | undefined;

/**
 * Work whose caller has given up is dropped, so that a backlog clears at once. A database that could not be
 * opened is tried afresh by the next call.
 */
async function storeBy(deadline: number): Promise<Store> {
  if (Date.now() < deadline) {
    opening ??= Store.open(workerData as Location).catch((error) => {
      opening = undefined;
      throw error;
    });
    const store = await opening;
    if (Date.now() < deadline) return store;
  }
  throw new Error("the database is too far behind");
}

/** `by` is the caller's deadline, on the scale of `Date.now()`, which the threads share. */
const operations = {
  /** Gives the reason for refusing a database from a newer version, and otherwise null. */
  open: (by: number) =>
    storeBy(by).then(
      () => null,
      (error) => (error instanceof NewerDatabase ? error.message : Promise.reject(error)),
    ),
  async keep(by: number, id: string, playedAt: number, bout: FinishedBout) {
    const rows = rowsOf(id, playedAt, bout);
    await pRetry(async () => (await storeBy(by)).insert(rows), {
      ...RETRY,
      shouldRetry: ({ retriesConsumed }) =>
        Date.now() + RETRY.minTimeout * RETRY.factor ** retriesConsumed < by,
    });
  },
  replay: async (by: number, id: string) => (await storeBy(by)).replay(id),
  bouts: async (by: number, identity: string, before?: number) =>
    (await storeBy(by)).bouts(ownerOf(identity), before),
  tallies: async (by: number, identity: string) => (await storeBy(by)).tallies(ownerOf(identity)),
  forget: async (by: number, identity: string, id?: string) =>
    (await storeBy(by)).forget(ownerOf(identity), id),
  purge: async (by: number, time: number) => (await storeBy(by)).purge(time),
  close: async () => (await opening)?.close(),
};

export type Operations = typeof operations;

createBirpc(operations, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => void parentPort?.on("message", listener),
  // Only an error's words cross to the main thread: a driver's error may carry the values of its query.
  resolver:
    (_name, operation) =>
    (...args) =>
      Promise.resolve(operation(...args)).catch((error) => Promise.reject(new Error(causeOf(error)))),
});
