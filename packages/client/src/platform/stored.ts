import { type Signal, signal } from "@preact/signals";

/** What is in the browser's store under one key. */
interface Envelope {
  version: number;
  value: unknown;
}

function load(key: string): Partial<Envelope> | null {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * A value that outlives the page and follows other tabs. Assign a new value to keep it.
 * `read` makes a sound value of whatever was found: undefined at first, and otherwise anything at all, as written
 * by `foundVersion`. What a newer version wrote is never overwritten. If the browser refuses to store, the value
 * lasts as long as the page.
 */
export function stored<T>(
  name: string,
  version: number,
  read: (found: unknown, foundVersion: number) => T,
): Signal<T> {
  const key = `hedgerow.${name}`;
  let last: T;
  const fetch = () => {
    const found = load(key);
    last = read(found?.value, found?.version ?? version);
    return last;
  };
  const kept = signal(fetch());
  kept.subscribe((value) => {
    if (value === last || (load(key)?.version ?? version) > version) return;
    last = value;
    try {
      localStorage.setItem(key, JSON.stringify({ version, value }));
    } catch {
      // Storage is full or forbidden.
    }
  });
  addEventListener("storage", (event) => {
    if (event.key === key || event.key === null) kept.value = fetch();
  });
  return kept;
}

/** For a `read`: the fields of whatever was found, each still to be checked. */
export const fieldsOf = (found: unknown): Record<string, unknown> =>
  typeof found === "object" && found !== null ? { ...found } : {};
