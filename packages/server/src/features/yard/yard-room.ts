import { type Client, CloseCode, matchMaker, Room, ServerError } from "@colyseus/core";
import { type Fighter, type Frame, YARD_OPENING, YARD_PROTOCOL, YARD_ROOM } from "@hedgerow/shared/yard";
import { z } from "zod";
import type { Log } from "../../base/log.ts";
import type { LiveContent } from "./content/live-content.ts";
import { RemotePlayers, roomChannel } from "./remote-players.ts";
import { mirror, YardState } from "./state.ts";
import { YardDriver } from "./yard-driver.ts";

interface Parts {
  content: Pick<LiveContent, "current" | "onChange">;
  log: Log;
  random: () => number;
}

const ROSTER_MS = 500;
/** A patch is a write to every socket, so a crowd gets them less often and the cost stays level. */
const ROSTER_MS_PER_CLIENT = 15;
const CREATE_LOCK_KEY = "yard:founding";
/** Long enough for a new room to be listed, after which the listing stops a second from being made. */
const CREATE_LOCK_SECONDS = 3;

/** Carries the session ids of the sockets that a stopping process passes on to others. */
export const RELAY_CLOSING = "yard:relay-closing";

const joinOptions = z.object({
  name: z.string("Say who you are: join with a name.").max(200, "That name is far too long."),
  secret: z.string().max(64).optional(),
  protocol: z
    .literal(YARD_PROTOCOL, "The yard has changed since this page was opened. Reload it.")
    .optional(),
});

/** A site has one yard. Colyseus's own lock on `joinOrCreate` gives up under load, and `create` has none. */
async function takeCreateLock(): Promise<void> {
  const { presence } = matchMaker;
  const place = await presence.incr(CREATE_LOCK_KEY);
  const isFirst = place === 1;
  // Not only the first sets the expiry, in case its process dies before it can.
  if (place % 16 === 1) await presence.expire(CREATE_LOCK_KEY, CREATE_LOCK_SECONDS);
  if (isFirst && (await matchMaker.query({ name: YARD_ROOM, locked: false })).length === 0) return;
  if (isFirst) presence.del(CREATE_LOCK_KEY);
  throw new ServerError(409, YARD_OPENING);
}

export type YardRoom = InstanceType<ReturnType<typeof yardRoom>>;

/** Makes the room class. Its parts are closed over, since clients have a say in a room's options. */
export function yardRoom({ content, log, random }: Parts) {
  return class extends Room<{ state: YardState }> {
    override state = new YardState();
    override patchRate = ROSTER_MS;
    readonly #driver = new YardDriver(content.current, random, (error) => this.#fail(error));
    readonly #fighters = new Map<string, Fighter>();
    readonly #remotePlayers = new RemotePlayers(this.#driver, (count) => {
      // Colyseus would dispose of a room that has only remote players.
      this.autoDispose = count === 0;
    });
    #unsubscribe: (() => void) | undefined;

    override async onCreate(): Promise<void> {
      await takeCreateLock();
      this.#unsubscribe = content.onChange((next) => this.#driver.setContent(next));
      this.onMessage("command", z.string(), (client, line: string) => {
        const fighter = this.#fighters.get(client.sessionId);
        if (fighter) this.#driver.command(fighter, line);
      });
      await this.presence.subscribe(roomChannel(this.roomId), this.#remotePlayers.onMessage);
      await this.presence.subscribe(RELAY_CLOSING, (sessionIds: string[]) => {
        for (const fighter of sessionIds.flatMap((id) => this.#fighters.get(id) ?? []))
          this.#driver.evict(fighter);
      });
    }

    override onJoin(client: Client, options: unknown): void {
      const { data, error } = joinOptions.safeParse(options);
      if (!data) throw new ServerError(400, error.issues[0]?.message);
      const entry = this.#driver.enter(data.name, data.secret, (frame: Frame) => {
        client.send("frame", frame);
        if (frame.farewell)
          client.leave(frame.farewell === "shutdown" ? CloseCode.SERVER_SHUTDOWN : CloseCode.CONSENTED);
      });
      if ("refusal" in entry) throw new ServerError(409, entry.refusal);
      this.#fighters.set(client.sessionId, entry.fighter);
    }

    /** Joins a remote player, or returns the refusal. Other processes, older ones too, call it by this name. */
    admitGuest(id: string, name: string): string | null {
      return this.#remotePlayers.join(id, name);
    }

    override onLeave({ sessionId }: Client): void {
      const fighter = this.#fighters.get(sessionId);
      this.#fighters.delete(sessionId);
      if (fighter) this.#driver.leave(fighter);
    }

    override onBeforePatch(): void {
      const rosterMs = Math.max(ROSTER_MS, ROSTER_MS_PER_CLIENT * this.clients.length);
      if (this.patchRate !== rosterMs) this.patchRate = rosterMs;
      try {
        mirror(this.state, this.#driver.standings());
      } catch (error) {
        this.#fail(error);
      }
    }

    override onBeforeShutdown(): void {
      this.#driver.close(
        "shutdown",
        "The server is restarting, and the yard is closed. Come back in a moment.",
      );
      super.onBeforeShutdown();
    }

    override onDispose(): void {
      this.#driver.close("shutdown", "The yard is closed.");
      this.#remotePlayers.close();
      if (!this.#unsubscribe) return;
      this.#unsubscribe();
      matchMaker.presence.del(CREATE_LOCK_KEY);
    }

    #fail(err: unknown): void {
      log.error({ err, roomId: this.roomId }, "the yard failed, and was closed");
      this.#driver.close(
        "fault",
        "Something went wrong on the server, and the yard has closed. Walk in again.",
      );
      // Not from inside whichever of Colyseus's callbacks has just failed.
      setImmediate(() => void this.disconnect());
    }
  };
}
