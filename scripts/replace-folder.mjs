import { mkdir, readdir, rename, rm } from "node:fs/promises";
import { dirname, join, relative } from "node:path";

/** Files that name others go in last, so that nothing ever names a file that is not there. */
const isEntry = (file) => /^(index\.\w+|main\.js|[a-z]+-worker\.js)$/.test(file);

export async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((one) => one.isFile()).map((one) => relative(folder, join(one.parentPath, one.name)));
}

/**
 * Has `write` fill a folder beside `target`, then moves the files over one by one and removes the stale ones.
 * A server may be running from there: it never meets a half-written file, and a failed build changes nothing.
 */
export async function replaceFolder(target, write) {
  const staging = `${target}.next`;
  const clear = () => rm(staging, { recursive: true, force: true });
  await clear();
  try {
    await write(staging);
    const fresh = await filesIn(staging);
    for (const file of fresh.toSorted((a, b) => isEntry(a) - isEntry(b))) {
      await mkdir(dirname(join(target, file)), { recursive: true });
      await rename(join(staging, file), join(target, file));
    }
    for (const file of await filesIn(target)) if (!fresh.includes(file)) await rm(join(target, file));
  } finally {
    await clear();
  }
}
