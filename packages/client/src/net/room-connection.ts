import { Client, type Room } from "@colyseus/sdk";
import { CLOSE_CODES, type CloseReason, JOIN_REFUSALS, type JoinRefusal } from "@hedgerow/shared/protocol";
import { signal } from "@preact/signals";
import pRetry from "p-retry";

export type JoinFailure = JoinRefusal | "offline";
/** `lost`: the server could not be reached again. */
export type EndReason = CloseReason | "outdated" | "lost";
export type ConnectionStatus = { state: "open" | "reconnecting" } | { state: "ended"; why: EndReason };

const RETRY_MS = 1000;
/** A fencer is probed every second. A socket that is silent for this long is dead, whatever the browser says. */
const SILENCE_LIMIT_MS = 5000;
/** The SDK's codes for a room that is locked, a reservation that has lapsed, and a socket that was turned away. */
const SDK_REFUSALS: Record<number, JoinRefusal> = { 503: "busy", 522: "busy", 524: "lapsed", 4002: "busy" };
const FINAL_FAILURES: JoinFailure[] = ["outdated", "unknown", "expired"];

/** At the page's own scheme, port and prefix. */
export const sdk = (): Client => new Client(new URL(".", location.href).href);

export const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

const nameOfCode = <Name extends string>(codes: Record<Name, number>, code: number) =>
  (Object.keys(codes) as Name[]).find((name) => codes[name] === code);

export function failureOf(error: unknown): JoinFailure {
  const code = Number((error as { code?: unknown } | null)?.code);
  return nameOfCode(JOIN_REFUSALS, code) ?? SDK_REFUSALS[code] ?? "offline";
}

/** Tries `join` at a steady interval until it succeeds or the server refuses for good. Gives the last failure, or null. */
export async function retryJoin(
  join: () => Promise<void>,
  tries: number,
  minTimeout: number,
): Promise<JoinFailure | null> {
  let failure: JoinFailure = "offline";
  // The SDK may reject with a TypeError or a bare object, neither of which p-retry would retry.
  const attempt = () =>
    join().catch((cause) => {
      failure = failureOf(cause);
      throw new Error(failure, { cause });
    });
  const shouldRetry = () => !FINAL_FAILURES.includes(failure);
  return pRetry(attempt, { retries: tries - 1, factor: 1, minTimeout, shouldRetry }).then(
    () => null,
    () => failure,
  );
}

interface ReconnectPolicy<Socket> {
  rejoin(): Promise<Socket>;
  giveUpMs(): number;
  /** Whether the server should be sending now, so that silence means a dead link. */
  expectsTraffic(): boolean;
}

/**
 * The page's connection to one room, over one socket after another. A subclass handles the room's own messages, and
 * calls `attach` once it is ready for them. With no reconnect policy, a dropped socket ends the connection.
 */
export abstract class RoomConnection<Socket extends Pick<Room, "reconnection" | "leave" | "onLeave">> {
  readonly status = signal<ConnectionStatus>({ state: "open" });
  /** Null while reconnecting, and once ended. */
  protected socket: Socket | null = null;

  private readonly policy: ReconnectPolicy<Socket> | undefined;
  private readonly watchdog = setInterval(() => this.checkSilence(), RETRY_MS);
  /** Counted in checks and not in time, so that a page that was itself frozen does not blame the socket. */
  private silentChecks = 0;

  protected constructor(policy?: ReconnectPolicy<Socket>) {
    this.policy = policy;
  }

  /** Subscribes to a new socket. Handlers go through `whileCurrent`, which mutes them once the socket is given up. */
  protected abstract onOpen(socket: Socket): void;
  /** The socket is gone: for good if there is a reason, and otherwise until the next `onOpen`. */
  protected abstract onClose(why?: EndReason): void;

  leave(): void {
    const { socket } = this;
    this.end("lost");
    void socket?.leave();
  }

  protected attach(socket: Socket): void {
    // The SDK's own reconnection is not used, as its token does not outlive a reload.
    socket.reconnection.enabled = false;
    this.socket = socket;
    this.silentChecks = 0;
    socket.onLeave(
      this.whileCurrent((code: number) => {
        const why = nameOfCode(CLOSE_CODES, code);
        if (why) this.end(why);
        else void this.reconnect();
      }),
    );
    this.onOpen(socket);
    this.status.value = { state: "open" };
  }

  protected whileCurrent<Args extends unknown[]>(handle: (...args: Args) => void): (...args: Args) => void {
    const { socket } = this;
    return (...args) => {
      if (this.socket !== socket) return;
      this.silentChecks = 0;
      handle(...args);
    };
  }

  private get isEnded(): boolean {
    return this.status.peek().state === "ended";
  }

  private checkSilence(): void {
    const { socket } = this;
    if (!this.policy?.expectsTraffic()) this.silentChecks = 0;
    if (!socket || ++this.silentChecks * RETRY_MS <= SILENCE_LIMIT_MS) return;
    void this.reconnect();
    void socket.leave(false);
  }

  private async reconnect(): Promise<void> {
    const { policy } = this;
    if (!policy) return this.end("lost");
    this.socket = null;
    this.onClose();
    this.status.value = { state: "reconnecting" };
    const rejoin = async () => {
      if (this.isEnded) return;
      const socket = await policy.rejoin();
      if (this.isEnded) void socket.leave();
      else this.attach(socket);
    };
    // Tries, and not time, are counted: a phone stops its timers while its owner is in another app.
    const failure = await retryJoin(rejoin, policy.giveUpMs() / RETRY_MS, RETRY_MS);
    if (failure) this.end(failure === "outdated" ? failure : "lost");
  }

  private end(why: EndReason): void {
    if (this.isEnded) return;
    clearInterval(this.watchdog);
    this.socket = null;
    this.onClose(why);
    this.status.value = { state: "ended", why };
  }
}
