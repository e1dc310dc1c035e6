import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import type * as Arrive from "../../net/arrive.ts";
import type { Arrival, Caller } from "../../net/visit.ts";
import { Page } from "../../ui/page.tsx";
import type { Trouble } from "../../ui/text/troubles.ts";
import { TroublePage } from "../../ui/trouble.tsx";
import { caller, enter, prepare } from "./visiting.ts";

/** `signal` aborts when the asker has gone elsewhere. Null is a request that was called off. */
export type Request = (arrive: typeof Arrive, who: Caller, signal: AbortSignal) => Promise<Arrival | null>;

/** Asks for a room, once, and goes there when let in. Gives the trouble, if there is any, and a way to ask again. */
export function useKnock(request: Request): [Trouble | null, () => void] {
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const asker = new AbortController();
    const { signal } = asker;
    async function knock(arrive: typeof Arrive) {
      const arrival = signal.aborted ? null : await request(arrive, caller(), signal);
      if (!arrival) return;
      if (!arrival.ok) setTrouble(arrival.why);
      else if (signal.aborted) arrival.visit.leave();
      else enter(arrival.visit);
    }
    setTrouble(null);
    prepare().then(knock, () => setTrouble("unloaded"));
    return () => asker.abort();
  }, [tries]);
  return [trouble, () => setTries(tries + 1)];
}

export function Waiting({ children }: { children: string }) {
  return (
    <p class="waiting" role="status">
      <span class="pickets" aria-hidden="true">
        <i />
        <i />
        <i />
      </span>
      {children}
    </p>
  );
}

export function Knock({ title, back, request }: { title: string; back?: string; request: Request }) {
  const [trouble, retry] = useKnock(request);
  if (trouble) return <TroublePage why={trouble} retry={retry} />;
  return (
    <Page title={title} back={back}>
      <Waiting>Opening the gate…</Waiting>
    </Page>
  );
}
