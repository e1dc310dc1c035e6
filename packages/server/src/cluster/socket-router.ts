import type { IncomingMessage } from "node:http";
import { connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { matchMaker } from "@colyseus/core";
import { type ClientAddresses, hostAndPort } from "../http/addresses.ts";
import type { Peer, Peers } from "./peers.ts";

/** Sent by a proxy that will itself go to the process we name. */
const REROUTE = "hedgerow-reroute";
/** `SECRET ADDRESS`, on a socket that a peer passes on. */
const RELAYED = "hedgerow-relayed";
const CONNECT_TIMEOUT_MS = 3000;

type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

const answer = (socket: Duplex, ...lines: string[]) =>
  socket.end(`${lines.join("\r\n")}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n`, () =>
    socket.destroy(),
  );

/**
 * Gets each socket to the process that holds its room, whichever process it reached first. The shipped
 * proxy is told where to go; behind any other, or none, the bytes are passed along.
 */
export class SocketRouter {
  /** Sockets that run through this process to another, each with its Colyseus session's id. */
  readonly #relayed = new Map<Duplex, string>();
  readonly #peers: Peers;
  readonly #addresses: ClientAddresses;

  constructor(peers: Peers, addresses: ClientAddresses) {
    this.#peers = peers;
    this.#addresses = addresses;
  }

  get relayed(): number {
    return this.#relayed.size;
  }

  get relayedSessions(): string[] {
    return [...this.#relayed.values()];
  }

  addressOf(request: IncomingMessage): string {
    const [secret, address] = String(request.headers[RELAYED]).split(" ");
    return secret === this.#peers.secret && address ? address : this.#addresses.of(request);
  }

  route(request: IncomingMessage, socket: Duplex, head: Buffer, acceptHere: Upgrade): void {
    const processId = /\/([\w-]+)\/[\w-]+(?:\?|$)/.exec(request.url ?? "")?.[1];
    // A socket is passed on once at most, so a stale address cannot send it round in circles.
    if (!processId || processId === matchMaker.processId || request.headers[RELAYED]) {
      acceptHere(request, socket, head);
      return;
    }
    socket.on("error", () => socket.destroy());
    this.#peers
      .find(processId)
      .then((owner) => {
        // With its process gone the room is too, which Colyseus says in a way that clients understand.
        if (!owner) acceptHere(request, socket, head);
        else if (request.headers[REROUTE] && this.#addresses.isFromProxy(request)) {
          answer(
            socket,
            "HTTP/1.1 421 Misdirected Request",
            `Hedgerow-Owner: ${hostAndPort(owner.host, owner.port)}`,
          );
        } else this.#relay(request, socket, head, owner);
      })
      .catch(() => socket.destroy());
  }

  #relay(request: IncomingMessage, socket: Duplex, head: Buffer, owner: Peer): void {
    const headers = { ...request.headers, [RELAYED]: `${owner.secret} ${this.#addresses.of(request)}` };
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const onward = connect({
      host: owner.host,
      port: owner.port,
      noDelay: true,
      timeout: CONNECT_TIMEOUT_MS,
    });
    const unreachable = () => {
      onward.destroy();
      answer(socket, "HTTP/1.1 502 Bad Gateway");
    };
    onward.on("error", unreachable).once("timeout", unreachable);
    onward.once("connect", () => {
      onward.off("error", unreachable).setTimeout(0);
      onward.write(`GET ${request.url} HTTP/1.1\r\n${lines.join("")}\r\n`, "latin1");
      onward.write(head);
      this.#relayed.set(socket, new URLSearchParams(request.url?.split("?")[1]).get("sessionId") ?? "");
      pipeline(socket, onward, () => {});
      // The owner watches for dead and slow clients; when it lets go, so do we.
      onward.pipe(socket);
      onward.once("close", () => {
        this.#relayed.delete(socket);
        socket.end();
        setTimeout(() => socket.destroy(), 1000);
      });
    });
  }
}
