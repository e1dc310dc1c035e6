import "./no-eval.ts";
import type { Simulation } from "@hedgerow/shared/duel";
import { parseReplay, type Replay, refuseSize } from "@hedgerow/shared/replay";
import { request } from "../../net/http.ts";
import { REPLAY_TEXT } from "./text.ts";

export interface Opened {
  ok: true;
  replay: Replay;
  ending: Simulation;
  /** The file, as it came. */
  text: string;
}

/** `retryable` is set when asking again may help. */
export type Loaded = Opened | { ok: false; message: string; retryable?: boolean };

function open(text: string): Loaded {
  const parsed = parseReplay(text);
  return parsed.ok ? { ...parsed, text } : parsed;
}

export async function fetchReplay(id: string): Promise<Loaded> {
  try {
    const response = await request(`api/replays/${encodeURIComponent(id)}`, {
      timeoutMs: 20_000,
      allowMissing: true,
    });
    return response.ok ? open(await response.text()) : { ok: false, message: REPLAY_TEXT.missing };
  } catch {
    return { ok: false, message: REPLAY_TEXT.unreachable, retryable: true };
  }
}

/** The file never leaves the page. */
export async function readReplay(file: File): Promise<Loaded> {
  const text = refuseSize(file.size) ?? (await file.text().catch(() => null));
  if (text === null) return { ok: false, message: REPLAY_TEXT.unreadable };
  return typeof text === "string" ? open(text) : text;
}
