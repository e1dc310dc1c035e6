import type { BoutPage, RecordSummary } from "@hedgerow/shared/replay";
import { customAlphabet } from "nanoid";
import { Failure } from "../base/failure.ts";
import type { Log } from "../base/log.ts";
import type { BoutKeeper, FinishedBout } from "./keeper.ts";
import { type StorageCall, StorageError, startStorageThread } from "./storage-thread.ts";
import type { Location } from "./store.ts";

const HOUR_MS = 3_600_000;

/** 130 random bits, with no punctuation for a chat app to leave out of a link. */
export const newReplayId = customAlphabet(
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz",
  22,
);

export interface ArchiveOptions extends Location {
  /** Older bouts are deleted. Without it they are kept for ever. */
  replayDays?: number | undefined;
  log: Pick<Log, "info" | "error">;
  /** The built storage worker, if it does not lie beside this code. */
  workerFile?: string;
}

/** Replays and records, in either database. No method blocks, and each fails in bounded time. */
export class Archive implements BoutKeeper {
  readonly counts = { kept: 0, lost: 0 };
  readonly #options: ArchiveOptions;
  readonly #inFlight = new Set<Promise<unknown>>();
  #thread: ReturnType<typeof startStorageThread> | undefined;
  #nextPurge: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(options: ArchiveOptions) {
    this.#options = options;
  }

  /** Fails only for a database from a newer version. One that is down is tried again whenever it is needed. */
  async open(): Promise<void> {
    const { log, databaseUrl, replayDays } = this.#options;
    const tooNew = await this.#call((worker, by) => worker.open(by)).catch((err) => {
      const setting = databaseUrl ? "DATABASE_URL" : "DATA_DIR";
      log.error(
        { err },
        `cannot open the database at ${setting}; bouts go on, and are not kept until it opens`,
      );
    });
    if (tooNew) {
      await this.close();
      throw new Failure(`${tooNew}.`);
    }
    if (replayDays !== undefined) void this.#purge(replayDays);
  }

  async keep(bout: FinishedBout): Promise<string> {
    const id = newReplayId();
    try {
      await this.#call((worker, by) => worker.keep(by, id, Date.now(), bout));
    } catch (error) {
      this.counts.lost++;
      this.#options.log.error({ err: error }, "replay not kept");
      throw error;
    }
    this.counts.kept++;
    return id;
  }

  /** The text of the replay's file. */
  replay(id: string): Promise<string | undefined> {
    return this.#call((worker, by) => worker.replay(by, id));
  }

  async summary(identity: string): Promise<RecordSummary> {
    const tallies = await this.#call((worker, by) => worker.tallies(by, identity));
    return { tallies, keptDays: this.#options.replayDays ?? null };
  }

  bouts(identity: string, before?: number): Promise<BoutPage> {
    return this.#call((worker, by) => worker.bouts(by, identity, before));
  }

  /** False if the bout is not in this record. */
  async forget(identity: string, id: string): Promise<boolean> {
    return (await this.#call((worker, by) => worker.forget(by, identity, id))) > 0;
  }

  forgetAll(identity: string): Promise<number> {
    return inBatches(() => this.#call((worker, by) => worker.forget(by, identity)));
  }

  /** Waits for the writes in flight. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#nextPurge);
    await Promise.allSettled(this.#inFlight);
    if (this.#thread?.isAlive()) await this.#thread.stop();
  }

  /** A thread that has died is replaced here. */
  #call<Result>(call: StorageCall<Result>): Promise<Result> {
    if (this.#closed) return Promise.reject(new StorageError("the archive is closed"));
    if (!this.#thread?.isAlive()) {
      const {
        dataDir,
        databaseUrl,
        workerFile = new URL("storage-worker.js", import.meta.url),
      } = this.#options;
      this.#thread = startStorageThread(workerFile, { dataDir, databaseUrl });
    }
    const answer = this.#thread.call(call);
    this.#inFlight.add(answer);
    return answer.finally(() => this.#inFlight.delete(answer));
  }

  async #purge(days: number): Promise<void> {
    const { log } = this.#options;
    const before = Date.now() - days * 24 * HOUR_MS;
    try {
      const bouts = await inBatches(() => this.#call((worker, by) => worker.purge(by, before)));
      if (bouts > 0) log.info({ bouts, days }, "deleted old bouts");
    } catch (err) {
      if (!this.#closed) log.error({ err }, "could not delete old bouts");
    }
    if (!this.#closed) this.#nextPurge = setTimeout(() => this.#purge(days), HOUR_MS).unref();
  }
}

async function inBatches(deleteSome: () => Promise<number>): Promise<number> {
  let total = 0;
  for (let some = await deleteSome(); some > 0; some = await deleteSome()) total += some;
  return total;
}

export async function openArchive(options: ArchiveOptions): Promise<Archive> {
  const archive = new Archive(options);
  await archive.open();
  return archive;
}
