import "./no-eval.ts";
import type { Simulation } from "@hedgerow/shared/duel";
import { parseReplay, type Replay, refuseSize } from "@hedgerow/shared/replay";
import { REPLAY_TEXT } from "./text.ts";

export interface Opened {
  ok: true;
  replay: Replay;
  ending: Simulation;
}

/** `passing` is set when asking again may help. */
export type Loaded = Opened | { ok: false; message: string; passing?: boolean };

export const replayUrl = (id: string): string => `api/replays/${encodeURIComponent(id)}`;

export async function fetchReplay(id: string): Promise<Loaded> {
  try {
    const response = await fetch(replayUrl(id), { signal: AbortSignal.timeout(20_000) });
    if (response.ok) return parseReplay(await response.text());
    if (response.status === 404) return { ok: false, message: REPLAY_TEXT.missing };
  } catch {
    // No answer reads the same to a visitor as a bad one.
  }
  return { ok: false, message: REPLAY_TEXT.unreachable, passing: true };
}

/** The file never leaves the page. */
export async function readReplay(file: File): Promise<Loaded> {
  const text = refuseSize(file.size) ?? (await file.text().catch(() => null));
  if (text === null) return { ok: false, message: REPLAY_TEXT.unreadable };
  return typeof text === "string" ? parseReplay(text) : text;
}
