import type { NeighbourKey } from "@hedgerow/shared/bots";
import { normaliseCode, PROTOCOL_VERSION } from "@hedgerow/shared/protocol";
import { nanoid } from "nanoid";
import { pause, refusalOf, sdk, withoutRetries } from "./door.ts";
import { type DuelSocket, firstState, RoomVisit } from "./room-visit.ts";
import { forgetKey, keepKey, keyFor, noteWatching, wasWatching } from "./tab.ts";
import type { Arrival, Caller, Search, Visit } from "./visit.ts";

/** How long a paired stranger has to turn up. */
const NO_SHOW_MS = 8000;
const QUEUE_TRIES = 5;

async function arrive(
  caller: Caller,
  key: string,
  open: (options: object) => Promise<DuelSocket>,
  watch = false,
): Promise<Arrival> {
  const options = { ...caller, key, watch, protocol: PROTOCOL_VERSION };
  try {
    const socket = await open(options).then(firstState);
    keepKey(socket.roomId, key);
    const again = () => ({ ...options, watch: wasWatching(socket.roomId) });
    const rejoin = () => (sdk().joinById(socket.roomId, again()) as Promise<DuelSocket>).then(firstState);
    return { ok: true, visit: new RoomVisit(socket, rejoin) };
  } catch (error) {
    return { ok: false, why: refusalOf(error) };
  }
}

export const challenge = (caller: Caller): Promise<Arrival> =>
  arrive(caller, nanoid(), (options) => sdk().create("duel", options));

export const callOn = (neighbour: NeighbourKey, caller: Caller): Promise<Arrival> =>
  arrive(caller, nanoid(), (options) => sdk().create("duel", { ...options, neighbour }));

/** Takes back this tab's place if it has one, or else a free seat, or else watches. With `watch`, it takes no free seat. */
export async function join(typed: string, caller: Caller, watch = false): Promise<Arrival> {
  const code = normaliseCode(typed);
  if (!/^[A-Z0-9]+$/.test(code)) return { ok: false, why: "unknown" };
  const key = keyFor(code) ?? nanoid();
  // Kept before it is used, so that a reload in the middle of joining loses no seat.
  keepKey(code, key);
  if (watch) noteWatching(code, true);
  const arrival = await arrive(
    caller,
    key,
    (options) => sdk().joinById(code, options),
    watch || wasWatching(code),
  );
  if (!arrival.ok && (arrival.why === "unknown" || arrival.why === "expired")) forgetKey(code);
  return arrival;
}

function foeComes(visit: Visit): Promise<boolean> {
  let stop = () => {};
  const begun = new Promise<boolean>((resolve) => {
    stop = visit.room.subscribe(({ stage }) => stage !== "waiting" && resolve(true));
  });
  return Promise.race([begun, pause(NO_SHOW_MS).then(() => false)]).finally(() => stop());
}

export function quickMatch(caller: Caller): Search {
  let settle: (arrival: Arrival | null) => void = () => {};
  let settled = false;
  const found = new Promise<Arrival | null>((resolve) => {
    settle = (arrival) => {
      settled = true;
      resolve(arrival);
    };
  });

  async function meet(code: string, again: () => void): Promise<void> {
    if (settled) return;
    // He comes in to watch and only then sits down, so that cancelling on the way starts no bout.
    const arrival = await join(code, caller, true);
    if (!arrival.ok)
      return arrival.why === "outdated" || arrival.why === "invalid" ? settle(arrival) : again();
    if (!settled) arrival.visit.queue(true);
    if ((await Promise.race([found, foeComes(arrival.visit)])) && !settled) return settle(arrival);
    arrival.visit.leave();
    again();
  }

  /** Waits in the queue until its socket closes. */
  async function wait(): Promise<void> {
    const queue = withoutRetries(await sdk().joinOrCreate("quick"));
    queue.onMessage(
      "found",
      ({ code }: { code: string }) => void meet(code, () => settled || queue.send("again")),
    );
    const closed = new Promise<void>((resolve) => queue.onLeave(() => resolve()));
    await Promise.race([found, closed]);
    if (queue.connection.isOpen) await queue.leave();
  }

  void (async () => {
    for (let failures = 0; !settled; await pause(500)) {
      try {
        await wait();
        failures = 0;
      } catch (error) {
        if (++failures >= QUEUE_TRIES) settle({ ok: false, why: refusalOf(error) });
      }
    }
  })();
  return { found, cancel: () => settle(null) };
}
