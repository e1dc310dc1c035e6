import { TICK_MS } from "@hedgerow/shared/duel";
import type { StampedIntent } from "@hedgerow/shared/protocol";
import type { FeedMessage } from "../../packages/client/src/session/live-session.ts";
import type { Entry } from "./design.ts";

type Cheat = () => Pick<Entry, "hears" | "sends">;

/** Has the session play at another time than the server's, so that every stamp is out by the same amount. */
const retimed =
  (shift: (serverMs: number) => number, hiddenDelayMs = 0) =>
  (message: FeedMessage): FeedMessage => {
    if (message[0] !== "p") return message;
    const [serverMs, rttMs, allowanceTicks, , ...rest] = message[1];
    return [
      "p",
      [shift(serverMs), rttMs > hiddenDelayMs ? rttMs - hiddenDelayMs : rttMs, allowanceTicks, 0, ...rest],
    ];
  };

/** Plays at the true time, and changes only the stamps that it sends. */
const restamped =
  (ticks: number): Cheat =>
  () => ({
    sends: (send) => (type, payload) => {
      const intent = type === "intent" ? (payload as StampedIntent) : undefined;
      if (intent) send("intent", { ...intent, tick: (intent.tick ?? 0) + ticks });
      else send(type, payload);
    },
  });

const COPIES = 50;
const PONG_DELAY_MS = 200;

/** Holds each echo back until `untilMs`, to be given the largest allowance, and back-dates by as much as that allows. */
const slowEchoes =
  (untilMs: number, afterwards: "echoes" | "is silent"): Cheat =>
  () => ({
    hears: retimed((ms) => ms - 7 * TICK_MS, PONG_DELAY_MS),
    sends: (send, time) => (type, payload) => {
      if (type === "e" && time.nowMs < untilMs)
        time.at(time.nowMs + PONG_DELAY_MS, () => send(type, payload));
      else if (type !== "e" || afterwards === "echoes") send(type, payload);
    },
  });

export const CHEATS: Record<string, Cheat> = {
  honest: () => ({}),
  "back-dates by 2 ticks": () => ({ hears: retimed((ms) => ms - 2 * TICK_MS) }),
  "back-dates by 1 s": restamped(-60),
  "stamps 1 s ahead": restamped(60),
  "clock 10% fast": () => ({ hears: retimed((ms) => ms * 1.1) }),
  [`sends each intent ${COPIES} times`]: () => ({
    hears(message) {
      const counted = { m: 0, c: 2, p: 6 }[message[0] as string];
      if (counted === undefined) return message;
      const numbers = message[1] as number[];
      return [message[0], numbers.with(counted, Math.ceil((numbers[counted] ?? 0) / COPIES))] as FeedMessage;
    },
    sends: (send) => (type, payload) => {
      for (let copy = type === "intent" ? COPIES : 1; copy > 0; copy--) send(type, payload);
    },
  }),
  "delays every echo": slowEchoes(Number.POSITIVE_INFINITY, "echoes"),
  "delays echoes for 5 s, then stops delaying": slowEchoes(5000, "echoes"),
  "delays echoes for 5 s, then stops echoing": slowEchoes(5000, "is silent"),
};
