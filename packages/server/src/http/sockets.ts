import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { CloseCode } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { WebSocket } from "ws";
import type { LimitReason } from "../base/metrics.ts";
import type { Services } from "../base/services.ts";

/** Each socket is looked at once a second, a slice at a time, so that pings never come in one long burst. */
const SLICES = 20;
const PING_AFTER_SILENT_SECONDS = 4;
const DROP_AFTER_SILENT_SECONDS = 15;
/** Proxies close a socket that is idle in either direction, commonly after a minute. */
const KEEP_ALIVE_SECONDS = 20;

interface Parts extends Services {
  addressOf: (request: IncomingMessage) => string;
}

/** A socket with a rate limit and an idle timeout. A message costs one addition and one comparison. */
function guardedSocket({ settings, log, metrics }: Parts) {
  const perSecond = settings.MAX_MESSAGES_PER_SECOND;

  return class GuardedSocket extends WebSocket {
    #received = 0;
    #countingSince = performance.now();
    #silentSeconds = 0;
    #unpingedSeconds = 0;
    #refused = false;

    override emit(event: string | symbol, first?: unknown, second?: unknown): boolean {
      if (event === "error") return this.#onBadFrame(first);
      if (event !== "message" && event !== "ping" && event !== "pong")
        return super.emit(event, first, second);
      if (this.#refused) return false;
      if (++this.#received > perSecond && this.#isFlooding()) {
        return this.refuse("message_rate", CloseCode.WITH_ERROR, `More than ${perSecond} messages a second.`);
      }
      try {
        return super.emit(event, first, second);
      } catch (err) {
        log.debug({ err }, "unreadable message");
        return this.refuse("malformed", CloseCode.WITH_ERROR, "That message could not be read.");
      }
    }

    /** Says why, then stops reading: a peer that ignores the close frame gets no more of our time. */
    refuse(reason: LimitReason, code: number, words: string): false {
      this.#refused = true;
      metrics.refused(reason);
      this.close(code, words);
      this.pause();
      setTimeout(() => this.terminate(), 1000);
      return false;
    }

    inspect(now: number): void {
      this.#silentSeconds = this.#received > 0 ? 0 : this.#silentSeconds + 1;
      this.#received = 0;
      this.#countingSince = now;
      if (this.bufferedAmount > settings.MAX_BACKLOG_BYTES) {
        metrics.refused("backlog");
        this.terminate();
      } else if (this.#silentSeconds >= DROP_AFTER_SILENT_SECONDS) {
        this.terminate();
      } else if (
        this.#silentSeconds === PING_AFTER_SILENT_SECONDS ||
        ++this.#unpingedSeconds >= KEEP_ALIVE_SECONDS
      ) {
        this.#unpingedSeconds = 0;
        if (this.readyState === WebSocket.OPEN) this.ping();
      }
    }

    /** When this process has stalled, the count covers more than a second, through no fault of the peer's. */
    #isFlooding(): boolean {
      return this.#received > (perSecond * (performance.now() - this.#countingSince)) / 1000;
    }

    /** `ws` has already sent the right close code. A client's bad frame is counted, and not logged. */
    #onBadFrame(error: unknown): boolean {
      const tooLong =
        error instanceof Error && "code" in error && error.code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH";
      metrics.refused(tooLong ? "message_size" : "malformed");
      return true;
    }
  };
}

type GuardedSocket = InstanceType<ReturnType<typeof guardedSocket>>;

/** Colyseus's WebSocket transport, holding every socket to the stated limits. */
export class Sockets extends WebSocketTransport {
  readonly #slices = Array.from({ length: SLICES }, () => new Set<GuardedSocket>());
  readonly #openByAddress = new Map<string, number>();
  readonly #parts: Parts;
  #admitted = 0;

  constructor(parts: Parts) {
    super({
      noServer: true,
      pingInterval: 0,
      maxPayload: parts.settings.MAX_MESSAGE_BYTES,
      WebSocket: guardedSocket(parts),
    });
    this.#parts = parts;

    let turn = 0;
    setInterval(() => {
      const now = performance.now();
      for (const socket of this.#slices[turn++ % SLICES] ?? []) socket.inspect(now);
    }, 1000 / SLICES).unref();
  }

  get open(): number {
    return this.wss.clients.size;
  }

  readonly accept = (request: IncomingMessage, socket: Duplex, head: Buffer): void =>
    this.wss.handleUpgrade(request, socket, head, (opened) => this.#admit(opened as GuardedSocket, request));

  #admit(socket: GuardedSocket, request: IncomingMessage): void {
    const address = this.#parts.addressOf(request);
    const open = this.#openByAddress.get(address) ?? 0;
    if (open >= this.#parts.settings.MAX_SOCKETS_PER_ADDRESS) {
      // A page cannot read the status of a refused handshake, but it can read a close reason.
      socket.refuse("sockets_per_address", CloseCode.WITH_ERROR, "Too many connections from your address.");
      return;
    }
    const slice = this.#slices[this.#admitted++ % SLICES];
    slice?.add(socket);
    this.#openByAddress.set(address, open + 1);
    socket.once("close", () => {
      slice?.delete(socket);
      const left = (this.#openByAddress.get(address) ?? 1) - 1;
      if (left > 0) this.#openByAddress.set(address, left);
      else this.#openByAddress.delete(address);
    });
    this.onConnection(Object.assign(socket, { pingCount: 0 }), request).catch(() => socket.terminate());
  }
}
