import { matchMaker } from "@colyseus/core";
import type { Log } from "../../base/log.ts";
import { quickMatchRoom } from "./quick-match.ts";
import { findRoom, lobbyRoutes } from "./routes.ts";

/** Defines the room `quick`. The lobby knows duel rooms only through Colyseus's listing. */
export function openLobby(log: Log) {
  matchMaker.defineRoomType("quick", quickMatchRoom(log));
  return { routes: lobbyRoutes(), findRoom };
}
