import { matchMaker } from "@colyseus/core";
import type { Log } from "../../base/log.ts";
import type { RoomQuota } from "../../http/room-quota.ts";
import type { Expiring } from "../../storage/expiring.ts";
import { Invitations } from "./invitations.ts";
import { quickMatchRoom } from "./quick-match.ts";
import { findRoom, lobbyRoutes } from "./routes.ts";

/** Defines the room `quick`. The lobby knows duel rooms only through Colyseus's listing. */
export function openLobby(log: Log, store: Expiring, quota: RoomQuota) {
  const invitations = new Invitations(store);
  matchMaker.defineRoomType("quick", quickMatchRoom(log, quota));
  return {
    routes: lobbyRoutes(),
    findRoom: (typed: string) => findRoom(typed, invitations),
    saveInvitation: (code: string, leftMs: number) => invitations.save(code, leftMs),
  };
}
