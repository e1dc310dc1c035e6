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

/** Whether this browser has ever stored a value of that name. */
export const wasStored = (name: string): boolean => load(`hedgerow.${name}`) !== null;

/** `read` makes a valid value of whatever was found: undefined at first, and otherwise anything at all. */
export type Stored = <T>(name: string, version: number, read: (found: unknown) => T) => Signal<T>;

/** Opens each stored value on first use, and gives the same signal for its name from then on. */
export function createStorage(): Stored {
  const opened = new Map<string, Signal<unknown>>();
  return <T>(name: string, version: number, read: (found: unknown) => T) => {
    if (!opened.has(name)) opened.set(name, open(`hedgerow.${name}`, version, read));
    return opened.get(name) as Signal<T>;
  };
}

/**
 * A value that outlives the page and follows other tabs. Assign a new value to keep it.
 * What a newer version wrote is never overwritten. If the browser refuses to store, the value lasts as long as the page.
 */
function open<T>(key: string, version: number, read: (found: unknown) => T): Signal<T> {
  let last: T;
  const reload = () => {
    last = read(load(key)?.value);
    return last;
  };
  const kept = signal(reload());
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
    if (event.key === key || event.key === null) kept.value = reload();
  });
  return kept;
}

/** For a `read`: the fields of whatever was found, each still to be checked. */
export const fieldsOf = (found: unknown): Record<string, unknown> =>
  typeof found === "object" && found !== null ? { ...found } : {};
