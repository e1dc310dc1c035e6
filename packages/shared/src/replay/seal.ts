import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

function canonical(_key: string, value: unknown): unknown {
  if (typeof value === "string") return value.normalize("NFC");
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * A digest of what a file says, not of its bytes, so that it outlives reformatting, reordering and escaping.
 * It has no key: it shows that a file was changed, not who made it.
 */
export function sealOf(content: object): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(content, canonical)))).slice(0, 32);
}
