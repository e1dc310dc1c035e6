import { onTestFinished } from "vitest";
import { contentWith, type HouseRules } from "./house-rules.ts";
import { removeFolder } from "./processes.ts";
import { startServer, type TestServer } from "./server.ts";

export interface ServerOptions {
  /** Written to the `tuning.json` of a content folder that goes when the server stops. */
  rules?: HouseRules;
  env?: Record<string, string>;
}

/** Starts the production build under house rules. The caller stops it. */
export async function serverWith({ rules, env }: ServerOptions = {}): Promise<TestServer> {
  if (!rules) return startServer(env);
  const CONTENT_DIR = contentWith(rules);
  const server = await startServer({ ...env, CONTENT_DIR });
  const { stop } = server;
  return Object.assign(server, { stop: () => stop().then(() => removeFolder(CONTENT_DIR)) });
}

/** A server that stops when the present test ends. Not for concurrent tests, where there is no one present test. */
export async function serverForTest(options?: ServerOptions): Promise<TestServer> {
  const server = await serverWith(options);
  onTestFinished(() => server.stop());
  return server;
}
