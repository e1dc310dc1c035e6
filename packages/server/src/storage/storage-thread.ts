import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { createBirpc } from "birpc";
import { causeOf } from "../base/failure.ts";
import type { Operations } from "./storage-worker.ts";
import type { Location } from "./store.ts";

const DEADLINE_MS = 9000;
/** Calls that may wait on a thread stuck in the disk, timed out or not, before more are turned away. */
const MAX_UNANSWERED = 5000;

/** The database could not do what was asked; the message says why. */
export class StorageError extends Error {}

export type StorageCall<Result> = (worker: Operations, deadline: number) => Promise<Result>;

/** Starts one storage worker. When it exits, every call that is waiting on it fails. */
export function startStorageThread(file: string | URL, location: Location) {
  const worker = new Worker(file, { workerData: location });
  let unanswered = 0;
  let exitCause = "the storage thread stopped";
  const rpc = createBirpc<Operations>(
    {},
    {
      post(message) {
        if (unanswered >= MAX_UNANSWERED) throw new Error("the database is too far behind");
        worker.postMessage(message);
        unanswered++;
      },
      on: (listener) => void worker.on("message", listener).on("message", () => unanswered--),
      timeout: DEADLINE_MS,
      onTimeoutError() {
        throw new Error(`the database did not answer in ${DEADLINE_MS / 1000} s`);
      },
    },
  );
  worker.on("error", (error) => {
    exitCause = `the storage thread failed: ${causeOf(error)}`;
  });
  worker.on("exit", () => rpc.$close(new Error(exitCause)));

  return {
    isAlive: () => !rpc.$closed,
    call: <Result>(call: StorageCall<Result>): Promise<Result> =>
      call(rpc, Date.now() + DEADLINE_MS).catch((error) => Promise.reject(new StorageError(causeOf(error)))),
    async stop(): Promise<void> {
      await rpc.close().catch(() => {});
      // A thread inside a system call cannot be ended, and must not hold up a shutdown.
      const exited = once(worker, "exit", { signal: AbortSignal.timeout(1000) });
      void worker.terminate();
      await exited.catch(() => {});
    },
  };
}
