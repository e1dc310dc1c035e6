import { CLOSE_CODES, type CloseReason, JOIN_REFUSALS, type JoinRefusal } from "@hedgerow/shared/protocol";

export type JoinFailure = JoinRefusal | "offline" | "blocked";

/** The code of the page's own error for a seat that was reserved, and a socket that then did not open. */
export const SOCKET_BLOCKED = -1;

/** The SDK's codes for a room that is locked, a reservation that has lapsed, and a socket that was turned away. */
const SDK_REFUSALS: Record<number, JoinRefusal> = { 503: "busy", 522: "busy", 524: "lapsed", 4002: "busy" };

const nameOfCode = <Name extends string>(codes: Record<Name, number>, code: number) =>
  (Object.keys(codes) as Name[]).find((name) => codes[name] === code);

export function failureOf(error: unknown): JoinFailure {
  const code = Number((error as { code?: unknown } | null)?.code);
  if (code === SOCKET_BLOCKED) return "blocked";
  return nameOfCode(JOIN_REFUSALS, code) ?? SDK_REFUSALS[code] ?? "offline";
}

/** Undefined for a socket that dropped, as against one that its room closed. */
export const closeReasonOf = (code: number): CloseReason | undefined => nameOfCode(CLOSE_CODES, code);
