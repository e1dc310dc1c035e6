import { type ListedBout, normaliseCode, type RoomPreview } from "@hedgerow/shared/protocol";

export { holdsSeat } from "./tab.ts";

/** Rejects if the server cannot be reached, or will not answer. */
async function ask<Answer>(path: string): Promise<Answer> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.json();
}

/** Takes no seat. */
export const previewRoom = (code: string): Promise<RoomPreview> =>
  ask(`api/rooms/${encodeURIComponent(normaliseCode(code)) || "-"}`);

export const listBouts = async (): Promise<ListedBout[]> =>
  (await ask<{ bouts: ListedBout[] }>("api/bouts")).bouts;
