import { nanoid } from "nanoid";
import type { Stored } from "./stored.ts";

/** Gives this browser's secret, made on first use. It goes in join options and in a header, never in a URL. */
export function createIdentity(stored: Stored): () => string {
  const secret = stored("identity", 1, (found) =>
    typeof found === "string" && /^[\w-]{32}$/.test(found) ? found : "",
  );
  return () => (secret.value ||= nanoid(32));
}
