import { matchMaker } from "@colyseus/core";
import type { Fighter, Frame } from "@hedgerow/shared/yard";
import { farewellFrame, type YardHost } from "./host.ts";

/**
 * A guest is a visitor with no Colyseus socket, who may be attached to any process. Lines and frames
 * travel over the presence, and each side gives the other up after some beats with no word.
 */
export type GuestMessage = { id: string } & ({ type: "line"; line: string } | { type: "beat" | "leave" });

export const BEAT_MS = 2000;
/** Beats are counted, not timed, so that a process which stalls does not blame the other side. */
export const MOST_SILENT_BEATS = 5;

export const roomChannel = (roomId: string): string => `yard:room:${roomId}`;
export const guestChannel = (id: string): string => `yard:guest:${id}`;

export const LOST = farewellFrame("lost", "The way to the yard has been lost. Walk in again.");

/** A message that fails to go is made up for by the beats. */
export function publish(channel: string, message: GuestMessage | Frame): void {
  Promise.resolve(matchMaker.presence.publish(channel, message)).catch(() => {});
}

/** The room's side of its guests. */
export class GuestDesk {
  readonly #host: YardHost;
  readonly #onCount: (count: number) => void;
  readonly #guests = new Map<string, { readonly fighter: Fighter; silentBeats: number }>();
  readonly #timer = setInterval(() => {
    for (const [id, guest] of this.#guests) if (++guest.silentBeats > MOST_SILENT_BEATS) this.#dismiss(id);
  }, BEAT_MS);

  constructor(host: YardHost, onCount: (count: number) => void) {
    this.#host = host;
    this.#onCount = onCount;
  }

  /** Returns the refusal, if there is one. */
  admit(id: string, name: string): string | undefined {
    const entry = this.#host.enter(name, undefined, (frame) => {
      publish(guestChannel(id), frame);
      if (frame.farewell) this.#forget(id);
    });
    if ("refusal" in entry) return entry.refusal;
    this.#guests.set(id, { fighter: entry.fighter, silentBeats: 0 });
    this.#onCount(this.#guests.size);
    return undefined;
  }

  readonly hear = (message: GuestMessage): void => {
    const guest = this.#guests.get(message.id);
    if (message.type === "beat") publish(guestChannel(message.id), guest ? { lines: [] } : LOST);
    if (!guest) return;
    guest.silentBeats = 0;
    if (message.type === "line") this.#host.command(guest.fighter, message.line);
    if (message.type === "leave") this.#dismiss(message.id);
  };

  close(): void {
    clearInterval(this.#timer);
  }

  #dismiss(id: string): void {
    const guest = this.#guests.get(id);
    this.#forget(id);
    if (guest) this.#host.leave(guest.fighter);
  }

  #forget(id: string): void {
    this.#guests.delete(id);
    this.#onCount(this.#guests.size);
  }
}
