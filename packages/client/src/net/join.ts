/** Every way into a duel room. It brings the SDK with it, so it is loaded on demand. */
import {
  type DuelRoom,
  type DuelRoomOptions,
  normaliseCode,
  PROTOCOL_VERSION,
} from "@hedgerow/shared/protocol";
import { nanoid } from "nanoid";
import { pause } from "./deadline.ts";
import { DuelConnection } from "./duel-connection.ts";
import { failureOf, type JoinFailure } from "./failures.ts";
import { openSocket } from "./open-socket.ts";
import type { DuelSocket } from "./room-info.ts";
import { forgetKey, keepKey, keyFor, noteWatching, wasWatching } from "./seat-keys.ts";

/** `identity` is the browser's secret, which files bouts under its record. */
export type Credentials = Pick<DuelRoomOptions, "name" | "identity">;
export type JoinResult = { ok: true; duel: DuelConnection } | { ok: false; why: JoinFailure };

/** How long a paired stranger has to turn up. */
const NO_SHOW_MS = 8000;
const QUEUE_RETRY_MS = 500;

/** Resolves once the room's state has come, and rejects if the socket closes first. */
function firstState(socket: DuelSocket): Promise<DuelSocket> {
  return new Promise((resolve, reject) => {
    socket.onStateChange.once(() => resolve(socket));
    socket.onLeave.once((code) => reject({ code }));
  });
}

const joinById = (code: string, options: DuelRoomOptions, rejoin?: AbortSignal) =>
  openSocket((client) => client.joinById<DuelRoom>(code, options).then(firstState), { rejoin });

async function connect(
  player: Credentials,
  key: string,
  open: (options: DuelRoomOptions) => Promise<DuelSocket>,
): Promise<JoinResult> {
  const options = { ...player, key, protocol: PROTOCOL_VERSION };
  try {
    const socket = await open(options);
    keepKey(socket.roomId, key);
    const rejoin = (signal: AbortSignal) =>
      joinById(socket.roomId, { ...options, watch: wasWatching(socket.roomId) }, signal);
    return { ok: true, duel: new DuelConnection(socket, rejoin) };
  } catch (error) {
    return { ok: false, why: failureOf(error) };
  }
}

/** Makes a room to invite a friend to, or one in which `against` names a neighbour. */
export const createRoom = (
  player: Credentials,
  against?: Pick<DuelRoomOptions, "neighbour">,
): Promise<JoinResult> =>
  connect(player, nanoid(), (options) =>
    openSocket((client) => client.create<DuelRoom>("duel", { ...options, ...against }).then(firstState)),
  );

/** Takes back this tab's place if it has one, or else a free seat, or else watches. With `watch`, it takes no free seat. */
export async function joinRoom(typed: string, player: Credentials, watch = false): Promise<JoinResult> {
  const code = normaliseCode(typed);
  if (!/^[A-Z0-9]+$/.test(code)) return { ok: false, why: "unknown" };
  const key = keyFor(code) ?? nanoid();
  // Kept before it is used, so that a reload in the middle of joining loses no seat.
  keepKey(code, key);
  if (watch) noteWatching(code, true);
  const result = await connect(player, key, (options) =>
    joinById(code, { ...options, watch: watch || wasWatching(code) }),
  );
  if (!result.ok && (result.why === "unknown" || result.why === "expired")) forgetKey(code);
  return result;
}

function foeJoins(duel: DuelConnection): Promise<boolean> {
  let stop = () => {};
  const begun = new Promise<boolean>((resolve) => {
    stop = duel.room.subscribe(({ stage }) => stage !== "waiting" && resolve(true));
  });
  return Promise.race([begun, pause(NO_SHOW_MS).then(() => false)]).finally(() => stop());
}

/** Waits in the quick-match queue until a stranger is seated opposite. Null if `signal` aborts first. */
export function quickMatch(player: Credentials, signal: AbortSignal): Promise<JoinResult | null> {
  let settle: (result: JoinResult | null) => void = () => {};
  let settled = false;
  const found = new Promise<JoinResult | null>((resolve) => {
    settle = (result) => {
      settled = true;
      resolve(result);
    };
  });
  signal.addEventListener("abort", () => settle(null));

  async function joinPairing(code: string, requeue: () => void): Promise<void> {
    if (settled) return;
    // The client joins as a spectator and only then asks for a seat, so that cancelling on the way starts no bout.
    const result = await joinRoom(code, player, true);
    if (!result.ok) return result.why === "outdated" || result.why === "invalid" ? settle(result) : requeue();
    if (!settled) result.duel.queue(true);
    if ((await Promise.race([found, foeJoins(result.duel)])) && !settled) return settle(result);
    result.duel.leave();
    requeue();
  }

  /** Resolves when the queue's socket closes, or the search is over. */
  async function waitInQueue(): Promise<void> {
    if (settled) return;
    const queue = await openSocket((client) => client.joinOrCreate("quick"));
    const requeue = () => settled || queue.send("again");
    queue.onMessage("found", ({ code }: { code: string }) => void joinPairing(code, requeue));
    await Promise.race([found, new Promise((resolve) => queue.onLeave(resolve))]);
    if (queue.connection.isOpen) await queue.leave();
  }

  void (async () => {
    for (; !settled; await pause(QUEUE_RETRY_MS)) {
      await waitInQueue().catch((error) => settle({ ok: false, why: failureOf(error) }));
    }
  })();
  return found;
}
