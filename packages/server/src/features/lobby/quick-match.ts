import { type Client, matchMaker, Room } from "@colyseus/core";
import { CLOSE_CODES } from "@hedgerow/shared/protocol";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Log } from "../../base/log.ts";

/** When no room can be made for a pair, both keep their places and are tried again after this long. */
const RETRY_MS = 3000;
/** These rooms are charged to no address, so the queue has its own rate limit: too low to fill a server with unused rooms. */
const ROOM_RATE_LIMIT = { points: 200, duration: 30 };

/**
 * The quick-match queue. Clients wait in the order in which they came, and each pair is sent the code of a new duel
 * room. They stay here until their bout has begun, so that a client whose foe never joins can send `again` and keep its place.
 */
export const quickMatchRoom = (log: Log, roomLimiter = new RateLimiterMemory(ROOM_RATE_LIMIT)) =>
  class QuickMatchRoom extends Room {
    override patchRate = 1000;

    private readonly paired = new WeakSet<Client>();
    /** When each client was last offered a room, so that `again` cannot make rooms faster than `RETRY_MS`. */
    private readonly offeredMs = new WeakMap<Client, number>();

    override onCreate(): void {
      this.onMessage("again", (client) => {
        if (performance.now() - (this.offeredMs.get(client) ?? 0) < RETRY_MS) this.retryLater([client]);
        else this.requeue([client]);
      });
      this.clock.setInterval(
        () => this.mergeIntoOlder().catch((err) => log.warn({ err }, "queues not compared")),
        2000,
      );
    }

    override onJoin(): void {
      this.pairUp();
    }

    override onUncaughtException(err: Error): void {
      log.error({ err }, "the quick-match queue failed, and was closed");
      void this.disconnect(CLOSE_CODES.fault);
    }

    private pairUp(): void {
      const waiting = [...this.clients].filter((client) => !this.paired.has(client));
      while (waiting.length >= 2) void this.offerRoom(waiting.splice(0, 2));
    }

    private async offerRoom(pair: Client[]): Promise<void> {
      for (const client of pair) this.paired.add(client);
      try {
        await roomLimiter.consume("quick");
        const { roomId } = await matchMaker.createRoom("duel", { listed: true });
        if (!pair.every((client) => this.clients.includes(client))) return this.requeue(pair);
        for (const client of pair) {
          this.offeredMs.set(client, performance.now());
          client.send("found", { code: roomId });
        }
      } catch (err) {
        log.warn({ err }, "no room for a quick match");
        this.retryLater(pair);
      }
    }

    private retryLater(clients: Client[]): void {
      for (const client of clients) this.offeredMs.set(client, performance.now());
      this.clock.setTimeout(() => this.requeue(clients), RETRY_MS);
    }

    private requeue(clients: Client[]): void {
      for (const client of clients) this.paired.delete(client);
      this.pairUp();
    }

    /** Two processes can each open a queue at the same moment. The younger closes, and its clients join the other. */
    private async mergeIntoOlder(): Promise<void> {
      const rooms = await matchMaker.query({ name: this.roomName, locked: false });
      const age = (room: (typeof rooms)[number]) =>
        `${new Date(room.createdAt ?? 0).toISOString()} ${room.roomId}`;
      const [oldest] = rooms.toSorted((a, b) => age(a).localeCompare(age(b)));
      if (oldest && oldest.roomId !== this.roomId) await this.disconnect(CLOSE_CODES.replaced);
    }
  };
