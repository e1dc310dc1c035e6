import { access, constants, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { codeOf, makePrivateFolder, PRIVATE_FILE, partialName, publish } from "./files.ts";
import type { Submission } from "./submission.ts";

const NAME = /^pending-\d+-\w+\.json$/;

/** Undefined for a file that is not there: another process may have delivered it a moment ago. */
const unlessMissing = (error: unknown): undefined => {
  if (codeOf(error) !== "ENOENT") throw error;
};

/** Results that are waiting for the database, one to a file in the data folder. Processes may share it. */
export class Outbox {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Names sort in the order that the bouts ended. */
  static nameOf = ({ id, playedAt }: Submission): string => `pending-${playedAt}-${id}.json`;

  /** Fails if nothing could be put here. */
  async prepare(): Promise<void> {
    makePrivateFolder(this.#folder);
    await access(this.#folder, constants.W_OK);
  }

  /** The file is whole and on disk when this resolves, and otherwise absent. */
  async put(name: string, text: string): Promise<void> {
    const file = join(this.#folder, name);
    const partial = partialName(file);
    try {
      await writeFile(partial, text, { mode: PRIVATE_FILE });
      await publish(partial, file);
    } finally {
      await rm(partial, { force: true }).catch(() => {});
    }
  }

  async list(): Promise<string[]> {
    const names = await readdir(this.#folder).catch(unlessMissing);
    return names?.filter((name) => NAME.test(name)).sort() ?? [];
  }

  read(name: string): Promise<string | undefined> {
    return readFile(join(this.#folder, name), "utf8").catch(unlessMissing);
  }

  remove(name: string): Promise<void> {
    return rm(join(this.#folder, name), { force: true });
  }
}
