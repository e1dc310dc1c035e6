import { LANE, type NeighbourKey, neighbourBot } from "@hedgerow/shared/bots";
import { Simulation, toTicks } from "@hedgerow/shared/duel";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Bout } from "../../bout/hud/bout.tsx";
import { BoutMenu, MenuButton, NoMoreHelp, useMenu } from "../../bout/hud/menu.tsx";
import { Portrait } from "../../bout/hud/portrait.tsx";
import { LocalSession } from "../../session/local-session.ts";
import type { BoutEvent, BoutView } from "../../session/session.ts";
import { useAbout, WhoIsAbout } from "../../ui/about.tsx";
import { Button } from "../../ui/button.tsx";
import { ErrorPage } from "../../ui/error-page.tsx";
import { LeaveLink } from "../../ui/leave-guard.tsx";
import { Page, useTitle } from "../../ui/page.tsx";
import { Reconnecting } from "../../ui/reconnecting.tsx";
import { useServices } from "../../ui/services.ts";
import { Stopwatch } from "../../ui/stopwatch.tsx";
import { NEIGHBOUR_NAMES } from "../../ui/text/names.ts";
import { useMe } from "../../ui/use-me.ts";
import { Waiting } from "./joining.tsx";

const BOW_TICKS = toTicks(4);

interface WarmUpProps {
  neighbour: NeighbourKey;
  sinceMs: number;
  /** The line to the queue is down. */
  cutOff: boolean;
  stop(): void;
}

/** Played in the page, so that leaving it for the real bout forfeits nothing and adds nothing to the record. */
function WarmUp({ neighbour, sinceMs, cutOff, stop }: WarmUpProps) {
  const { settings, progress } = useServices();
  const session = useMemo(() => {
    const match = new Simulation();
    match.seat("rival", neighbourBot(neighbour).controller({ seat: "rival", seed: Date.now() >>> 0 }));
    const made = new LocalSession({ match, mySeat: "player" });
    made.view.player.name = settings.peek().name;
    made.view.rival.neighbour = neighbour;
    return made;
  }, [neighbour]);
  useTitle("Looking for a foe");
  const menu = useMenu(true);
  session.speed = menu.isOpen ? 0 : 1;

  function onFrame(_: BoutView, events: readonly BoutEvent[]): void {
    for (const event of events)
      if (event.kind === "over") progress.noteBout(neighbour, event.seat === "player");
    session.restartAfter(BOW_TICKS);
  }

  return (
    <main class="screen">
      <h1 class="unseen">Warming up against {NEIGHBOUR_NAMES[neighbour]}</h1>
      <Bout session={session} interactive={!menu.isOpen} onFrame={onFrame} teaches>
        <MenuButton open={menu.open} />
        <p class="chip corner-right">
          {cutOff ? "Reconnecting" : "Queued"} <Stopwatch sinceMs={sinceMs} />
        </p>
      </Bout>
      {menu.isOpen && (
        <BoutMenu
          kicker="You keep your place"
          close={menu.close}
          choices={<Button onClick={stop}>Back to the queue</Button>}
        >
          <NoMoreHelp />
        </BoutMenu>
      )}
    </main>
  );
}

function WaitingPage({ sinceMs, warmUp }: { sinceMs: number; warmUp(neighbour: NeighbourKey): void }) {
  const { lobby } = useServices();
  const me = useMe();
  const about = useAbout();
  const queue = lobby.connection.value;
  const state = queue?.status.value.state;
  return (
    <Page kicker="Quick match" title="Looking for a foe">
      {queue && state === "reconnecting" ? (
        <Reconnecting connection={queue} />
      ) : (
        <div class="row centred">
          <Waiting>{state === "open" ? "Waiting for a stranger to object" : "Opening the gate…"}</Waiting>
          <Stopwatch sinceMs={sinceMs} />
        </div>
      )}
      <p class="fine centred">Quick matches are rated, and anyone may watch.</p>
      <LeaveLink to="#/" onLeave={() => lobby.stop()}>
        Leave the queue
      </LeaveLink>
      <WhoIsAbout about={about} myId={me?.id} />
      <p class="centred">
        You keep your place, and are fetched when somebody comes. Visit <a href="#/learn">the school</a>,{" "}
        <a href="#/record">your replays</a>, <a href="#/yard">the Yard</a> or{" "}
        <a href="#/ladder">the ladder</a>, or fence a neighbour.
      </p>
      <div class="warm-ups">
        {LANE.map((key) => (
          <Button key={key} onClick={() => warmUp(key)}>
            <Portrait who={key} />
            {NEIGHBOUR_NAMES[key]}
          </Button>
        ))}
      </div>
    </Page>
  );
}

/** Only shows the search, which is the page's own and goes on at other addresses. */
export default function Quick() {
  const { lobby } = useServices();
  const [neighbour, setNeighbour] = useState<NeighbourKey | null>(null);
  useLayoutEffect(() => {
    if (!lobby.search.peek()) lobby.seek();
    // A failure that has been read here needs no chip to tell of it.
    return () => void (lobby.failure.peek() && lobby.stop());
  }, []);

  const failure = lobby.failure.value;
  if (failure) return <ErrorPage {...failure} retry={() => lobby.seek()} />;
  const sinceMs = lobby.search.value?.sinceMs ?? performance.now();
  const cutOff = lobby.connection.value?.status.value.state === "reconnecting";
  if (neighbour)
    return <WarmUp neighbour={neighbour} sinceMs={sinceMs} cutOff={cutOff} stop={() => setNeighbour(null)} />;
  return <WaitingPage sinceMs={sinceMs} warmUp={setNeighbour} />;
}
