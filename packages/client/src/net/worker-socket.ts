import type { RoomSocket } from "./room-connection.ts";
import type { JoinCall, PageCommand, SocketRequest, WorkerMessage } from "./socket-messages.ts";

type Told<State, Kind> = Extract<WorkerMessage<State>, { kind: Kind }>;

/** `arrivedMs` is when it came off the wire, on the scale of `performance.now()`. */
type MessageListener = (type: string | number, payload: unknown, arrivedMs: number) => void;

let started: Promise<Worker> | undefined;

/** Starts the page's one socket worker. It is kept, since its script could not be fetched again with the line down. */
export function startSocketWorker(): Promise<Worker> {
  started ??= new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./socket-worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", () => resolve(worker));
    worker.addEventListener("error", () => reject(new Error("The socket worker did not load.")));
  });
  return started;
}

const command = (port: MessagePort, what: PageCommand) =>
  port.postMessage({ ...what, sentMs: performance.now() });

/** The page's end of a socket that the worker holds. It has one listener of each kind. */
export class WorkerSocket<State = unknown> implements RoomSocket {
  readonly roomId: string;
  readonly sessionId: string;
  /** A plain copy of the room's schema, replaced on every patch. */
  state: State;

  private readonly port: MessagePort;
  private readonly listeners: {
    state?: () => void;
    message?: MessageListener;
    pong?: (ms: number) => void;
    closed?: (code: number) => void;
  } = {};

  /** Rejects as `openSocket` does, whose `rejoin` this takes too. */
  static async open<State>(call: JoinCall, rejoin?: AbortSignal): Promise<WorkerSocket<State>> {
    const worker = await startSocketWorker();
    const { port1: port, port2 } = new MessageChannel();
    const site = new URL(".", location.href).href;
    const request: SocketRequest = { ...call, site, isRejoin: Boolean(rejoin), sentMs: performance.now() };
    worker.postMessage(request, [port2]);
    const callOff = () => command(port, { kind: "leave", consented: false });
    rejoin?.addEventListener("abort", callOff);
    const { data } = await new Promise<MessageEvent<Told<State, "opened" | "refused">>>((resolve) => {
      port.onmessage = resolve;
    });
    rejoin?.removeEventListener("abort", callOff);
    if (data.kind === "refused") throw data;
    return new WorkerSocket(port, data);
  }

  private constructor(port: MessagePort, { roomId, sessionId, state }: Told<State, "opened">) {
    this.port = port;
    this.roomId = roomId;
    this.sessionId = sessionId;
    this.state = state;
    port.onmessage = ({ data }: MessageEvent<WorkerMessage<State>>) => this.receive(data);
  }

  send(type: string, payload?: unknown): void {
    command(this.port, { kind: "send", type, payload });
  }

  ping(onAnswer: (ms: number) => void): void {
    this.listeners.pong = onAnswer;
    command(this.port, { kind: "ping" });
  }

  leave(consented = true): void {
    command(this.port, { kind: "leave", consented });
  }

  onStateChange(listener: () => void): void {
    this.listeners.state = listener;
  }

  onMessage(listener: MessageListener): void {
    this.listeners.message = listener;
  }

  onLeave(listener: (code: number) => void): void {
    this.listeners.closed = listener;
  }

  private receive(told: WorkerMessage<State>): void {
    const { listeners } = this;
    if (told.kind === "state") {
      this.state = told.state;
      listeners.state?.();
    } else if (told.kind === "message") {
      listeners.message?.(told.type, told.payload, told.arrivedMs);
    } else if (told.kind === "pong") {
      listeners.pong?.(told.ms);
    } else if (told.kind === "closed") {
      listeners.closed?.(told.code);
    }
  }
}
