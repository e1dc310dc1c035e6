import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";

/**
 * Reads at most one byte past `maxBytes`, so a longer file shows as `size > maxBytes` however long it is.
 * A byte-order mark is dropped. Rejects with the system's error if the file cannot be read.
 */
export async function readBoundedText(path: string, maxBytes: number) {
  const bytes = await buffer(createReadStream(path, { end: maxBytes }));
  return { text: new TextDecoder().decode(bytes), size: bytes.length, isUtf8: isUtf8(bytes) };
}
