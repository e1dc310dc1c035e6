import { Client, type Room } from "@colyseus/sdk";
import { JOIN_REFUSALS, type JoinRefusal } from "@hedgerow/shared/protocol";

/** The page's own scheme, port and prefix. */
export const sdk = (): Client => new Client(new URL(".", location.href).href);

/** The SDK's codes for a room that is locked, a reservation that has lapsed, and a socket that was turned away. */
const SDK_REFUSALS: Record<number, JoinRefusal> = { 503: "busy", 522: "busy", 524: "lapsed", 4002: "busy" };

export function refusalOf(error: unknown): JoinRefusal | "offline" {
  const code = Number((error as { code?: unknown } | null)?.code);
  const names = Object.keys(JOIN_REFUSALS) as JoinRefusal[];
  return names.find((name) => JOIN_REFUSALS[name] === code) ?? SDK_REFUSALS[code] ?? "offline";
}

/** We reconnect by ourselves, with a key that outlives a reload. */
export function withoutRetries<Joined extends Pick<Room, "reconnection">>(room: Joined): Joined {
  room.reconnection.enabled = false;
  return room;
}

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));
