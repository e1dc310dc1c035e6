import { randomInt } from "node:crypto";
import { type Client, type Deferred, matchMaker, Room, ServerError } from "@colyseus/core";
import type { Tuning } from "@hedgerow/shared/duel";
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  ENDINGS,
  type Ending,
  type ListedBout,
  PROTOCOL_VERSION,
  REFUSALS,
  type RoomPreview,
  sealCode,
} from "@hedgerow/shared/protocol";
import { customAlphabet } from "nanoid";
import type { Log } from "../../log.ts";
import type { BoutKeeper, FinishedBout } from "../../storage/keeper.ts";
import type { Ticker } from "../../ticker.ts";
import type { Guest, Wire } from "./guest.ts";
import { Meeting } from "./meeting.ts";
import { type DuelOptions, duelOptions } from "./options.ts";
import { MAX_SPECTATORS } from "./patience.ts";
import { DuelState } from "./state.ts";
import { Steward } from "./steward.ts";

export interface DuelParts {
  tuning: Tuning;
  ticker: Ticker;
  keeper: BoutKeeper;
  log: Log;
  counts: { bouts: number; resyncs: number; faults: number };
}

const codeBody = customAlphabet(CODE_ALPHABET, CODE_LENGTH - 1);

function readOptions(given: unknown): DuelOptions {
  const { data, error } = duelOptions.safeParse(given);
  if (!data) throw new ServerError(REFUSALS.invalid, error.issues.map(({ message }) => message).join(" "));
  if (data.protocol !== undefined && data.protocol !== PROTOCOL_VERSION) {
    throw new ServerError(REFUSALS.outdated, "This page is not of the server's version. Reload it.");
  }
  return data;
}

/** Connects a `Meeting` to Colyseus's comings and goings. No rule lives here. */
export abstract class DuelRoom extends Room<{ state: DuelState; metadata: { bout: ListedBout | null } }> {
  protected abstract readonly parts: DuelParts;

  override state = new DuelState();
  override autoDispose = false;
  // Patches are sent by the steward. With no rate at all, Colyseus would give every room a 60 Hz timer.
  override patchRate = 2 ** 30;

  private meeting!: Meeting;
  private steward!: Steward;
  private readonly guests = new Map<Client, Guest>();
  /** The SDK's own way back to a held seat, beside the `key` option. */
  private readonly held = new Map<Guest, Deferred<Client>>();
  private ended = false;

  static override async onAuth(_token: string, options: unknown): Promise<boolean> {
    readOptions(options);
    return true;
  }

  override async onCreate(given: unknown): Promise<void> {
    const { neighbour = null, listed } = readOptions(given);
    const { tuning, ticker } = this.parts;
    do this.roomId = sealCode(codeBody());
    while (await matchMaker.driver.has(this.roomId));
    // Private, so that only its code leads to it.
    await this.setPrivate(true, false);
    this.metadata = { bout: null };
    this.meeting = new Meeting({
      tuning,
      neighbour,
      listed,
      seed: randomInt(2 ** 31),
      keep: (bout) => this.keep(bout),
      resynced: () => this.parts.counts.resyncs++,
      end: (why) => this.end(why),
    });
    const steward = new Steward(this.meeting, ticker, {
      state: this.state,
      patch: () => this.broadcastPatch(),
      list: listed ? (bout) => this.list(bout) : null,
      fail: (error) => this.fail(error),
    });
    const { guests } = this;
    this.steward = steward;
    this.onMessage("*", (client, type, message) => steward.hear(guests.get(client), type, message));
    ticker.add(steward);
  }

  override onJoin(client: Client, given: unknown): void {
    const guest = this.meeting.admit(this.wireOf(client), readOptions(given), this.steward.now());
    if (!guest) throw new ServerError(REFUSALS.full, "The lawn is full, even for watching.");
    this.guests.set(client, guest);
    this.held.get(guest)?.reject(false);
    this.steward.show();
  }

  override onDrop(client: Client): void {
    const guest = this.guests.get(client);
    if (!guest) return;
    this.guests.delete(client);
    this.meeting.drop(guest, this.steward.now());
    if (!guest.seat || this.ended) return;
    const back = this.allowReconnection(client, "manual");
    this.held.set(guest, back);
    const release = () => this.held.delete(guest);
    back.then(release, release);
    client.userData = guest;
  }

  override onReconnect(client: Client<{ userData: Guest }>): void {
    const guest = client.userData;
    if (!guest?.seat) throw new ServerError(REFUSALS.expired, "That seat has been given to somebody else.");
    this.guests.set(client, guest);
    this.meeting.reconnect(guest, this.wireOf(client), this.steward.now());
    this.steward.show();
  }

  override onLeave(client: Client): void {
    const guest = this.guests.get(client);
    if (!guest) return;
    this.guests.delete(client);
    this.meeting.leave(guest, this.steward.now());
  }

  override onBeforeShutdown(): void {
    // Colyseus has just locked the room, which would keep out a fencer who reloads.
    void this.unlock();
    this.meeting.drain(this.steward.now());
  }

  override onDispose(): void {
    this.ended = true;
    this.parts.ticker.remove(this.steward);
  }

  override onUncaughtException(error: Error): void {
    // A refusal is thrown on purpose, and concerns one client.
    if (!(error.cause instanceof ServerError)) this.fail(error.cause ?? error);
  }

  /** Called by the route for an invite, from whichever process serves it. */
  preview(): RoomPreview {
    const { seating } = this.meeting;
    const watching = seating.spectators.length < MAX_SPECTATORS ? "watch" : "full";
    return {
      status: seating.vacancy() && seating.queue.length === 0 ? "open" : watching,
      player: seating.player?.name ?? "",
      rival: seating.rival?.name ?? "",
    };
  }

  private wireOf(client: Client): Wire {
    return {
      sessionId: client.sessionId,
      send: (type, payload) => client.send(type as string, payload),
      close: (why) => {
        this.guests.delete(client);
        this.kickClient(client.sessionId, ENDINGS[why], why);
      },
    };
  }

  private list(bout: Omit<ListedBout, "code"> | null): void {
    this.setMetadata({ bout: bout && { code: this.roomId, ...bout } }).catch((err) =>
      this.parts.log.warn({ err }, "bout not listed"),
    );
  }

  private async keep(bout: FinishedBout): Promise<string | null> {
    const { keeper, log, counts } = this.parts;
    counts.bouts++;
    try {
      return await keeper.keep(bout);
    } catch (err) {
      log.error({ err }, "replay not kept");
      return null;
    }
  }

  private fail(err: unknown): void {
    this.parts.counts.faults++;
    this.parts.log.error({ err }, "a duel room failed, and was closed");
    this.close(ENDINGS.fault);
  }

  private end(why: Ending): void {
    if (this.ended) return;
    this.steward.show();
    this.close(ENDINGS[why]);
  }

  private close(code: number): void {
    this.onDispose();
    // Outside whatever called us, which may be Colyseus in the middle of a join or a leave.
    setImmediate(() => void this.disconnect(code));
  }

  /** The server is the one who is leaving, so nobody forfeits. */
  override disconnect(code?: number): Promise<unknown> {
    this.guests.clear();
    this.onDispose();
    return super.disconnect(code);
  }
}

export const duelRoom = (parts: DuelParts) =>
  class extends DuelRoom {
    protected readonly parts = parts;
  };
