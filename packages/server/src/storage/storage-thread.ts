import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { causeOf, Failure } from "../base/failure.ts";
import type { Answer, Call, Operations } from "./storage-worker.ts";
import type { Location } from "./store.ts";

const DEADLINE_MS = 9000;

/** Calls that may wait on a thread stuck in the disk, before more are turned away. */
const MAX_UNANSWERED = 5000;

/** The database could not do what was asked; the message says why. */
export class StorageError extends Error {}

type Settle = (answer: Answer) => void;

/** Calls the storage worker, with a deadline. A worker that dies is replaced by the next call. */
export class StorageThread {
  readonly #file: string | URL;
  readonly #location: Location;
  readonly #unanswered = new Map<number, Settle>();
  #worker: Worker | undefined;
  #tickets = 0;

  constructor(file: string | URL, location: Location) {
    this.#file = file;
    this.#location = location;
  }

  /** Rejects with a `Failure` for a database from a newer version, and otherwise with a `StorageError`. */
  call<Name extends keyof Operations>(name: Name, ...args: Parameters<Operations[Name]>) {
    return new Promise<Awaited<ReturnType<Operations[Name]>>>((resolve, reject) => {
      if (this.#unanswered.size >= MAX_UNANSWERED) throw new StorageError("the database is too far behind");
      const ticket = ++this.#tickets;
      this.#worker ??= this.#start();
      this.#worker.postMessage({ ticket, name, args, deadline: Date.now() + DEADLINE_MS } satisfies Call);
      const late = () => reject(new StorageError(`the database did not answer in ${DEADLINE_MS / 1000} s`));
      const timer = setTimeout(late, DEADLINE_MS);
      this.#unanswered.set(ticket, (answer) => {
        clearTimeout(timer);
        if ("value" in answer) resolve(answer.value as Awaited<ReturnType<Operations[Name]>>);
        else reject(answer.newer ? new Failure(`${answer.cause}.`) : new StorageError(answer.cause));
      });
    });
  }

  async stop(): Promise<void> {
    const worker = this.#worker;
    if (!worker) return;
    await this.call("close").catch(() => {});
    // A thread inside a system call cannot be ended, and must not hold up a shutdown.
    const exited = once(worker, "exit", { signal: AbortSignal.timeout(1000) });
    void worker.terminate();
    await exited.catch(() => {});
  }

  #start(): Worker {
    let cause = "the storage thread stopped";
    return new Worker(this.#file, { workerData: this.#location })
      .on("message", (answer: Answer) => {
        this.#unanswered.get(answer.ticket)?.(answer);
        this.#unanswered.delete(answer.ticket);
      })
      .on("error", (error) => {
        cause = `the storage thread failed: ${causeOf(error)}`;
      })
      .on("exit", () => {
        this.#worker = undefined;
        for (const [ticket, settle] of this.#unanswered) settle({ ticket, cause, newer: false });
        this.#unanswered.clear();
      });
  }
}
