import { nanoid } from "nanoid";
import { stored } from "./stored.ts";

const secret = stored("identity", 1, (found) =>
  typeof found === "string" && /^[\w-]{32}$/.test(found) ? found : "",
);

/** This browser's secret, made on first use. It goes in join options and in a header, never in a URL. */
export function identity(): string {
  if (!secret.peek()) secret.value = nanoid(32);
  return secret.peek();
}
