import { ACTION_NAMES } from "@hedgerow/shared/duel";
import type { StampedIntent } from "@hedgerow/shared/protocol";
import { z } from "zod";
import type { Guest } from "./guest.ts";
import type { Meeting } from "./meeting.ts";

const syncMessage = z.object({ seen: z.int().nullish() });

/** Returns the intent, or why it is none. Written out, because every key press of every bout passes through it. */
function readIntent(message: unknown): StampedIntent | string {
  if (typeof message !== "object" || message === null) return "An intent is an object with a `move`.";
  const { move, commit, tick } = message as Record<string, unknown>;
  if (move !== -1 && move !== 0 && move !== 1) return "`move` must be -1, 0 or 1.";
  const stroke = commit == null ? undefined : ACTION_NAMES.find((known) => known === commit);
  if (commit != null && !stroke) return `\`commit\` must be one of ${ACTION_NAMES.join(", ")}.`;
  if (tick == null) return { move, commit: stroke, tick: undefined };
  if (typeof tick !== "number" || !Number.isSafeInteger(tick)) return "`tick` must be a whole number.";
  return { move, commit: stroke, tick };
}

/** Checks a client's message and acts on it. Returns why it was refused, if it was. */
export function obey(
  meeting: Meeting,
  guest: Guest,
  type: string | number,
  message: unknown,
  nowMs: number,
): string | undefined {
  switch (type) {
    case "intent": {
      const intent = readIntent(message);
      return typeof intent === "string" ? intent : meeting.intent(guest, intent, nowMs);
    }
    case "e":
      meeting.echo(guest, nowMs);
      return undefined;
    case "rematch":
      return meeting.rematch(guest, nowMs);
    case "queue":
      return typeof message === "boolean"
        ? meeting.queue(guest, message, nowMs)
        : "`queue` takes true or false.";
    case "sync": {
      const { data } = syncMessage.safeParse(message);
      if (!data || !guest.simulates)
        return "`sync` takes an object, from a client that joined with `protocol`.";
      if (guest.following) meeting.options.resynced?.();
      meeting.feed.ask(guest, data.seen ?? undefined, nowMs);
      return undefined;
    }
    default:
      return "There is no such message.";
  }
}
