import { Client, type Room } from "@colyseus/sdk";
import { DEADLINE_MS, fetchInsistently } from "./deadline.ts";
import { failureOf, SOCKET_BLOCKED } from "./failures.ts";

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
  let reserved = false;

  class AbortableClient extends Client {
    protected override createRoom<State>(name: string): Room<unknown, State> {
      reserved = true;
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
  })
    .catch((cause) => {
      if (!reserved || failureOf(cause) !== "offline") throw cause;
      throw Object.assign(new Error("The socket did not open.", { cause }), { code: SOCKET_BLOCKED });
    })
    .finally(() => {
      clearTimeout(timer);
      rejoin?.removeEventListener("abort", abort);
    });
}
