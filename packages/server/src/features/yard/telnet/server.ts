import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { rateLimitKey } from "../../../http/addresses.ts";
import { RESTARTING } from "../yard-driver.ts";
import { type SessionParts, TelnetSession } from "./session.ts";

const MAX_CONNECTIONS = 1000;
const MAX_PER_ADDRESS = 250;
const KEEP_ALIVE_MS = 30_000;

/** The Yard's port for MUD clients. Its owner makes `server` listen. */
export class TelnetServer {
  readonly server = createServer(
    { noDelay: true, allowHalfOpen: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS },
    (socket) => this.#admit(socket),
  );
  readonly #parts: SessionParts;
  readonly #sessions = new Map<TelnetSession, string>();

  constructor(parts: SessionParts) {
    this.#parts = parts;
  }

  /** Resolves when everybody has been told and has gone. */
  async close(): Promise<void> {
    if (!this.server.listening) return;
    const closed = once(this.server.close(), "close");
    for (const session of this.#sessions.keys()) session.close(RESTARTING);
    await closed;
  }

  #admit(socket: Socket): void {
    // A reset is followed by "close", which does the tidying.
    socket.on("error", () => {});
    const address = rateLimitKey(socket.remoteAddress ?? "");
    const refusal = this.#refusalFor(address);
    if (refusal) {
      socket.end(`${refusal}\r\n`, () => socket.destroy());
      return;
    }
    const session = new TelnetSession(socket, address, this.#parts);
    this.#sessions.set(session, address);
    socket.on("close", () => this.#sessions.delete(session));
  }

  #refusalFor(address: string): string | undefined {
    if (this.#sessions.size >= MAX_CONNECTIONS) return "Too many people are connected. Try again soon.";
    const held = [...this.#sessions.values()].filter((other) => other === address).length;
    return held < MAX_PER_ADDRESS ? undefined : `Your address already has ${MAX_PER_ADDRESS} connections.`;
  }
}
