export interface Route {
  name: string;
  /** The words of the address after the screen's own: `["ID"]`. */
  path: string[];
  query: URLSearchParams;
}

/** Undoes percent escapes, however many programs have passed the text on and escaped it again. */
export function unescapeAddress(text: string): string {
  // Unlike `decodeURIComponent`, this leaves a stray percent sign alone.
  const plain = new URLSearchParams(`_=${text.replace(/[&+]/g, encodeURIComponent)}`).get("_") ?? "";
  return plain === text ? text : unescapeAddress(plain);
}

/** Reads `#/name/path?query`, less any closing quote, bracket or full stop that a chat program took for part of it. */
export function parseRoute(hash: string): Route {
  const address = /^#?(.*[\w-])/s.exec(unescapeAddress(hash))?.[1] ?? "";
  const [words = "", search] = address.split("?");
  const [name = "", ...path] = words.split("/").filter(Boolean);
  return { name: name.toLowerCase(), path, query: new URLSearchParams(search) };
}
