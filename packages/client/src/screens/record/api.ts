import type { BoutPage, RecordSummary } from "@hedgerow/shared/replay";
import { identity } from "../../platform/identity.ts";

/** Each of these rejects unless the server has done what was asked. */
async function ask(method: "GET" | "DELETE", path: string): Promise<Response> {
  const headers = { "X-Hedgerow-Identity": identity() };
  const response = await fetch(`api/record${path}`, { method, headers, signal: AbortSignal.timeout(60_000) });
  // What another tab has already deleted is gone all the same.
  if (response.ok || (method === "DELETE" && response.status === 404)) return response;
  throw new Error(`The server answered ${response.status}.`);
}

export const fetchSummary = async (): Promise<RecordSummary> => (await ask("GET", "")).json();

export const fetchBouts = async (before?: string): Promise<BoutPage> =>
  (await ask("GET", before ? `/bouts?before=${before}` : "/bouts")).json();

export const deleteBout = (id: string) => ask("DELETE", `/bouts/${id}`);

export const deleteRecord = () => ask("DELETE", "");
