import { chownSync, closeSync, existsSync, mkdirSync, openSync, statSync } from "node:fs";
import { link, open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { nanoid } from "nanoid";

export const PRIVATE_FILE = 0o600;

export const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

export const makePrivateFolder = (folder: string) => mkdirSync(folder, { recursive: true, mode: 0o700 });

/** Makes an empty file that only its owner can read, unless there is one. */
export function touchPrivate(file: string): void {
  try {
    closeSync(openSync(file, "wx", PRIVATE_FILE));
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

/** Gives a file that root made to the owner of its folder, who is the server's user. */
export function handOver(file: string): void {
  if (process.getuid?.() !== 0) return;
  const { uid, gid } = statSync(dirname(file));
  chownSync(file, uid, gid);
}

/** A name for a file while it is incomplete. */
export const partialName = (file: string): string => `${file}.${nanoid(8)}.partial`;

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

export const syncFile = (file: string): Promise<void> => sync(file, "r+");

/** Makes the folder's names durable. Windows cannot open a folder, and journals its names anyway. */
export async function syncFolder(folder: string): Promise<void> {
  if (process.platform !== "win32") await sync(folder, "r");
}

/** Durably gives a complete file its final name, and fails with EEXIST rather than replace another. */
export async function publish(partial: string, file: string): Promise<void> {
  await syncFile(partial);
  try {
    await link(partial, file);
    await rm(partial);
  } catch (error) {
    // Memory sticks and some shares have no hard links.
    if (existsSync(file)) throw error;
    await rename(partial, file);
  }
  await syncFolder(dirname(file));
}
