// The archive's own thread. SQLite blocks on the disk and checking a replay plays a whole bout: neither may
// hold up the tick.
import { setTimeout as sleep } from "node:timers/promises";
import { parentPort, workerData } from "node:worker_threads";
import { causeOf } from "../base/failure.ts";
import type { FinishedBout } from "./keeper.ts";
import { NewerDatabase } from "./migrations.ts";
import { ownerOf, rowsOf } from "./rows.ts";
import { type Location, Store } from "./store.ts";

/** Pauses before a result is tried again: enough to ride out a database's restart. */
const RETRY_MS = [500, 1500];

let opening: Promise<Store> | undefined;

/** A database that could not be opened is tried afresh by the next call. */
function store(): Promise<Store> {
  opening ??= Store.open(workerData as Location).catch((error) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

/** Work whose caller has given up is dropped, so that a backlog clears at once. */
async function storeBy(deadline: number): Promise<Store> {
  const opened = Date.now() < deadline && (await store());
  if (!opened || Date.now() >= deadline) throw new Error("the database is too far behind");
  return opened;
}

const operations = (deadline: number) => ({
  async open() {
    await store();
  },
  async keep(id: string, playedAt: number, bout: FinishedBout) {
    const rows = rowsOf(id, playedAt, bout);
    const insert = async () => (await storeBy(deadline)).insert(rows);
    for (const pause of RETRY_MS) {
      try {
        return await insert();
      } catch (error) {
        if (Date.now() + pause >= deadline) throw error;
        await sleep(pause);
      }
    }
    await insert();
  },
  replay: async (id: string) => (await storeBy(deadline)).replay(id),
  bouts: async (identity: string, before?: number) =>
    (await storeBy(deadline)).bouts(ownerOf(identity), before),
  tallies: async (identity: string) => (await storeBy(deadline)).tallies(ownerOf(identity)),
  forget: async (identity: string, id?: string) => (await storeBy(deadline)).forget(ownerOf(identity), id),
  purge: async (time: number) => (await storeBy(deadline)).purge(time),
  close: async () => (await opening)?.close(),
});

export type Operations = ReturnType<typeof operations>;

export interface Call {
  ticket: number;
  name: keyof Operations;
  args: unknown[];
  /** On the scale of `Date.now()`, which the threads share. */
  deadline: number;
}

export type Answer = { ticket: number } & ({ value: unknown } | { cause: string; newer: boolean });

parentPort?.on("message", async ({ ticket, name, args, deadline }: Call) => {
  let answer: Answer;
  try {
    answer = { ticket, value: await Reflect.apply(operations(deadline)[name], undefined, args) };
  } catch (error) {
    // Only the words cross: a driver's error may carry the values of its query.
    answer = { ticket, cause: causeOf(error), newer: error instanceof NewerDatabase };
  }
  parentPort?.postMessage(answer);
});
