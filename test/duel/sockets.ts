import { Client } from "@colyseus/sdk";
import { until } from "../../testkit/server.ts";

/** A plain SDK client, once its state has come. With no code it creates a room. */
export async function enter(url, code, options = {}) {
  const client = new Client(url);
  const room = await (code ? client.joinById(code, options) : client.create("duel", options));
  const heard = { events: [], refusals: [], closedWith: undefined };
  room.reconnection.enabled = false;
  room.onMessage("events", ({ events }) => heard.events.push(...events));
  room.onMessage("refused", ({ reason }) => heard.refusals.push(reason));
  room.onLeave((closeCode) => {
    heard.closedWith = closeCode;
  });
  await until("the room's state", () => room.state?.stage);
  return Object.assign(room, { heard });
}

export const seatOf = ({ state, sessionId }) =>
  ["player", "rival"].find((seat) => state[seat].sessionId === sessionId);

/** Has a plain client walk up and sweep until it has scored `touches`. */
export function sweepTo(room, touches) {
  room.onStateChange((state) => {
    const me = state[seatOf(room)];
    const isOn = state.state === "fence" && me.touches < touches;
    const isNear = state.rival.x - state.player.x < 2.2;
    room.send("intent", {
      move: isOn && !isNear ? 1 : 0,
      commit: isOn && isNear && me.phase === "guard" ? "sweep" : undefined,
    });
  });
}

export const getJson = async (url) => (await fetch(url)).json();
