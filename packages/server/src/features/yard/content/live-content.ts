import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type ContentCheck, formatProblem, type Problem, type YardContent } from "@hedgerow/shared/yard";
import { Failure } from "../../../base/failure.ts";
import type { Log } from "../../../base/log.ts";
import { checkFolder, fingerprint, readFolder } from "./folder.ts";

/** Polled, not watched: file events do not cross every kind of mount, nor survive a folder being swapped. */
const POLL_MS = 1000;
/** A change must hold still for this long, so that a half-saved file is not taken for a broken one. */
const SETTLE_MS = 150;

/** A folder may hold 13 MB of TOML, which the thread that runs the bouts has no time to parse. */
async function checkOffThread(dir: string, stockDir: string): Promise<ContentCheck> {
  const worker = new Worker(new URL("./content-worker.js", import.meta.url), {
    workerData: { dir, stockDir },
    resourceLimits: { maxOldGenerationSizeMb: 128 },
  });
  const [check] = await once(worker, "message");
  return check as ContentCheck;
}

export type LiveContent = Awaited<ReturnType<typeof watchContent>>;

/** Loads the yard's files and keeps up with them. A host's broken file never stops the site from starting. */
export async function watchContent(dir: string, stockDir: string, log: Log) {
  const dirs = [...new Set([dir, stockDir])];
  const listeners = new Set<(content: YardContent) => void>();
  const load = async (from: string) => checkFolder(await readFolder(from), stockDir);
  function report(problems: readonly Problem[]): void {
    for (const problem of problems)
      log[problem.severity === "error" ? "error" : "warn"](formatProblem(problem));
  }

  async function firstLoad(): Promise<YardContent> {
    const own = await load(dir);
    const { content, problems } = own.content ? own : await load(stockDir);
    if (!content)
      throw new Failure(`the Yard's files are broken:\n${problems.map(formatProblem).join("\n")}`);
    report(own.problems);
    if (!own.content)
      log.error("the Yard's files are broken; it has the stock content until they are mended");
    return content;
  }

  let loaded = await fingerprint(dirs);
  let current = await firstLoad();
  let lastSeen = loaded;
  let timer: NodeJS.Timeout | undefined = setTimeout(poll, POLL_MS).unref();

  async function reload(): Promise<void> {
    const { content, problems } = await checkOffThread(dir, stockDir);
    report(problems);
    if (!content) return log.error("the Yard's files are broken; the last good set stays");
    current = content;
    for (const listener of listeners) listener(content);
    log.info({ moves: content.moves.length }, "the Yard's files were reloaded");
  }

  async function poll(): Promise<void> {
    const seen = await fingerprint(dirs);
    if (seen === lastSeen && seen !== loaded) {
      loaded = seen;
      await reload().catch((err: unknown) => log.error({ err }, "could not reload the Yard's files"));
    }
    lastSeen = seen;
    timer &&= setTimeout(poll, seen === loaded ? POLL_MS : SETTLE_MS).unref();
  }

  return {
    /** The last good set. */
    get current() {
      return current;
    },
    /** Returns the function that unsubscribes. */
    onChange(listener: (content: YardContent) => void): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    close() {
      clearTimeout(timer);
      timer = undefined;
    },
  };
}
