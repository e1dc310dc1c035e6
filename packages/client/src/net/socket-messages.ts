/** What the page and its socket worker say to each other. Each socket has a channel of its own. */

export interface JoinCall {
  method: "create" | "joinById" | "joinOrCreate";
  /** The room's name, or its id. */
  room: string;
  options: object;
  /** The socket counts as open only once the room's state has come. */
  needsState?: boolean;
}

/** Posted to the worker itself, with the port of the new socket's channel. */
export interface SocketRequest extends JoinCall {
  site: string;
  isRejoin: boolean;
  sentMs: number;
}

/** `sentMs` is the page's `performance.now()`, from which the worker learns to give times on that scale. */
export type PageMessage = PageCommand & { sentMs: number };

export type PageCommand =
  | { kind: "send"; type: string; payload: unknown }
  | { kind: "ping" }
  /** Before the socket has opened, it calls the try off. */
  | { kind: "leave"; consented: boolean };

export type WorkerMessage<State = unknown> =
  | { kind: "opened"; roomId: string; sessionId: string; state: State }
  | { kind: "refused"; code: unknown; message: unknown }
  | { kind: "state"; state: State }
  | { kind: "message"; type: string | number; payload: unknown; arrivedMs: number }
  | { kind: "pong"; ms: number }
  | { kind: "closed"; code: number };
