import { type ListedBout, normaliseCode, type RoomPreview } from "@hedgerow/shared/protocol";
import { DEADLINE_MS } from "./deadline.ts";

interface RequestOptions extends RequestInit {
  timeoutMs?: number;
  /** The caller will deal with a 404 itself. */
  allowMissing?: boolean;
}

/** The page's one way to call the server's API. Rejects if there is no answer in time, or one that reports a failure. */
export async function request(
  path: string,
  { timeoutMs = DEADLINE_MS, allowMissing, ...init }: RequestOptions = {},
): Promise<Response> {
  const response = await fetch(path, { ...init, signal: AbortSignal.timeout(timeoutMs) });
  if (response.ok || (allowMissing && response.status === 404)) return response;
  throw new Error(`The server answered ${response.status}.`);
}

/** Takes no seat. */
export const previewRoom = async (code: string): Promise<RoomPreview> =>
  (await request(`api/rooms/${encodeURIComponent(normaliseCode(code)) || "-"}`)).json();

export const listBouts = async (): Promise<ListedBout[]> => (await (await request("api/bouts")).json()).bouts;
