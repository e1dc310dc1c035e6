import { Client, type Room } from "@colyseus/sdk";
import { DEADLINE_MS, fetchInsistently } from "./deadline.ts";

export interface OpenOptions {
  /** Given when a place is being taken back, and aborts that try. The request is then repeated while unanswered. */
  rejoin?: AbortSignal | undefined;
  /** The page's own scheme, port and prefix, unless given. */
  site?: string;
}

/** The one way to the SDK. Runs `join` under a deadline, past which whatever it has opened is closed and it rejects. */
export function openSocket<Socket>(
  join: (client: Client) => Promise<Socket>,
  { rejoin, site = new URL(".", location.href).href }: OpenOptions = {},
): Promise<Socket> {
  const attempt = new AbortController();
  const { signal } = attempt;

  class AbortableClient extends Client {
    protected override createRoom<State>(name: string): Room<unknown, State> {
      const room = super.createRoom<State>(name);
      // The SDK's own reconnection is not used, as its token does not outlive a reload.
      room.reconnection.enabled = false;
      // A browser opens one socket to a site at a time, so a handshake left hanging would hold up every later try.
      signal.addEventListener("abort", () => void room.leave(false));
      return room;
    }
  }

  const abort = () => attempt.abort();
  const timer = setTimeout(abort, DEADLINE_MS);
  rejoin?.addEventListener("abort", abort);
  return new Promise<Socket>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(new Error("The server did not answer in time.")));
    const fetchFn: typeof fetch = (url, init) =>
      (rejoin ? fetchInsistently : fetch)(url, { ...init, signal });
    join(new AbortableClient(site, { fetchFn })).then(resolve, reject);
  }).finally(() => {
    clearTimeout(timer);
    rejoin?.removeEventListener("abort", abort);
  });
}
