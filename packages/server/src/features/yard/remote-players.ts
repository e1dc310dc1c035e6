import { matchMaker } from "@colyseus/core";
import type { Fighter, Frame } from "@hedgerow/shared/yard";
import { farewellFrame, type YardDriver } from "./yard-driver.ts";

/**
 * A remote player has no Colyseus socket, and is connected by telnet to any process. Lines and frames travel
 * over the presence's pub/sub, and each side drops the other after too many missed heartbeats.
 */
export type RemoteMessage = { id: string } & ({ type: "line"; line: string } | { type: "beat" | "leave" });

export const HEARTBEAT_MS = 2000;
/** Heartbeats are counted, not timed, so that a process which stalls does not blame the other side. */
export const MAX_MISSED_HEARTBEATS = 5;

export const roomChannel = (roomId: string): string => `yard:room:${roomId}`;
export const playerChannel = (id: string): string => `yard:player:${id}`;

export const LOST = farewellFrame("lost", "The way to the yard has been lost. Walk in again.");

/** A failed publish is ignored: if the link stays down, the heartbeats end the session. */
export function publish(channel: string, message: RemoteMessage | Frame): void {
  Promise.resolve(matchMaker.presence.publish(channel, message)).catch(() => {});
}

/** The room's side of its remote players. `joinYard` is the other side. */
export class RemotePlayers {
  readonly #driver: YardDriver;
  readonly #players = new Map<string, { readonly fighter: Fighter; missedHeartbeats: number }>();
  readonly #timer = setInterval(() => {
    for (const [id, player] of this.#players)
      if (++player.missedHeartbeats > MAX_MISSED_HEARTBEATS) this.#remove(id);
  }, HEARTBEAT_MS);

  constructor(driver: YardDriver) {
    this.#driver = driver;
  }

  /** Returns the refusal, if there is one. */
  join(id: string, name: string, address: string): string | null {
    const entry = this.#driver.enter({ name, address }, (frame) => {
      publish(playerChannel(id), frame);
      if (frame.farewell) this.#players.delete(id);
    });
    if ("refusal" in entry) return entry.refusal;
    this.#players.set(id, { fighter: entry.fighter, missedHeartbeats: 0 });
    return null;
  }

  readonly onMessage = (message: RemoteMessage): void => {
    const player = this.#players.get(message.id);
    if (message.type === "beat") publish(playerChannel(message.id), player ? { lines: [] } : LOST);
    if (!player) return;
    player.missedHeartbeats = 0;
    if (message.type === "line") this.#driver.command(player.fighter, message.line);
    if (message.type === "leave") this.#remove(message.id);
  };

  close(): void {
    clearInterval(this.#timer);
  }

  #remove(id: string): void {
    const player = this.#players.get(id);
    this.#players.delete(id);
    if (player) this.#driver.leave(player.fighter);
  }
}
