import pTimeout from "p-timeout";
import { causeOf } from "../base/failure.ts";
import { Outbox } from "./outbox.ts";
import type { Submission } from "./submission.ts";
import { StorageError, type Threads } from "./threads.ts";

/** How long a result may be held in memory alone. */
const MEMORY_ONLY_MS = 1000;

export type LogError = (what: string, error: unknown) => void;

/** Why a result was stored without its replay, if it was. */
type Stored = string | undefined;

const isOutage = (error: unknown): boolean => error instanceof StorageError && error.kind !== "unreadable";

/** Gets each result into the database: at once if it can, and otherwise by way of the outbox. */
export class Delivery {
  /** Results in the outbox, as last counted. */
  pending = 0;
  readonly #threads: Threads;
  readonly #outbox: Outbox;
  readonly #logError: LogError;
  /** This process's results in the outbox, by file name. */
  readonly #waiting = new Map<string, { id: string; settle(stored: Stored): void }>();
  readonly #unsafe = new Set<Promise<unknown>>();
  /** The last result that nothing would take, as on a full disk. Trying it again shows when the outage has ended. */
  #refused: string | undefined;

  constructor(threads: Threads, outbox: Outbox, logError: LogError) {
    this.#threads = threads;
    this.#outbox = outbox;
    this.#logError = logError;
  }

  /** Resolves once the database has the result. Rejects only if neither it nor the outbox would take it. */
  async submit(submission: Submission, address: string, onPending: () => void): Promise<Stored> {
    const securing = this.#secure(submission, address, onPending);
    this.#unsafe.add(securing);
    const { stored } = await securing.finally(() => this.#unsafe.delete(securing));
    return stored;
  }

  /** Resolves once every result so far is on a disk, or lost. */
  async secured(): Promise<void> {
    await Promise.allSettled(this.#unsafe);
  }

  /** Delivers all that is in the outbox, whichever process put it there. Rejects if the database takes no writes. */
  async flush(): Promise<void> {
    const own = [...this.#waiting.keys()];
    const names = await this.#outbox.list().catch((error) => {
      this.#logError("cannot read the outbox in DATA_DIR", error);
      return [];
    });
    this.pending = names.length;
    await this.#threads.write((worker, by) => worker.check(by));
    if (this.#refused) {
      await this.#store(this.#refused, "outbox");
      this.#refused = undefined;
    }
    for (const name of new Set([...names, ...own])) {
      try {
        await this.#deliver(name);
      } catch (error) {
        if (isOutage(error)) throw error;
        // The fault is this file's alone, and must not hold up the rest.
        this.#logError(`cannot store ${name}, which stays in DATA_DIR`, error);
      }
    }
  }

  async #secure(submission: Submission, address: string, onPending: () => void) {
    const text = JSON.stringify(submission);
    const name = Outbox.nameOf(submission);
    const attempt = this.#store(text, address);
    try {
      return { stored: await pTimeout(attempt, { milliseconds: MEMORY_ONLY_MS }) };
    } catch {
      // Why the database would not take it is reported by the next flush.
    }
    try {
      await this.#outbox.put(name, text);
    } catch (outboxError) {
      const stored = await attempt.catch((error) => {
        if (isOutage(error)) this.#refused = text;
        throw new Error(`${causeOf(error)}; nor would the outbox take it: ${causeOf(outboxError)}`);
      });
      return { stored };
    }
    this.pending++;
    onPending();
    return {
      stored: new Promise<Stored>((settle) => this.#waiting.set(name, { id: submission.id, settle })),
    };
  }

  #store(text: string, turn: string): Promise<Stored> {
    return this.#threads.write((worker, by) => worker.store(by, text), turn);
  }

  async #deliver(name: string): Promise<void> {
    const text = await this.#outbox.read(name);
    const waiter = this.#waiting.get(name);
    let stored: Stored;
    if (text !== undefined) {
      stored = await this.#store(text, "outbox");
      await this.#outbox.remove(name);
      this.pending--;
    } else if (waiter && !(await this.#threads.write((worker, by) => worker.hasReplay(by, waiter.id)))) {
      stored = "it left the outbox, and the database has no replay of it";
    }
    if (waiter) this.#waiting.delete(name);
    waiter?.settle(stored);
  }
}
