import "./room.css";
import { toTicks } from "@hedgerow/shared/duel";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Bout } from "../../bout/hud/bout.tsx";
import { ringBell } from "../../bout/hud/render-host.ts";
import type { Visit } from "../../net/visit.ts";
import { noteBout } from "../../platform/progress.ts";
import { settings } from "../../platform/settings.ts";
import type { BoutView } from "../../session/session.ts";
import { Icon } from "../../ui/icon.tsx";
import { useTitle } from "../../ui/page.tsx";
import { NEIGHBOUR_NAMES, seatName } from "../../ui/text/names.ts";
import { TroublePage } from "../../ui/trouble.tsx";
import { BoutMenu } from "./bout-menu.tsx";
import { GalleryBar } from "./gallery.tsx";
import { Interruption } from "./interruption.tsx";
import { LinkMeter, NetOverlay } from "./link-meter.tsx";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { Result } from "./result.tsx";
import { Summons } from "./summons.tsx";

/** Long enough to watch the last touch, and for hands to stop fencing before there is a button under them. */
const RESULT_AFTER_TICKS = toTicks(2.6);

/** A pad or a spectator touches nothing, and a phone would put its screen out. It is no loss if this is refused. */
function stayAwake(): () => void {
  const lock = navigator.wakeLock?.request().catch(() => null);
  return () => void lock?.then((held) => held?.release());
}

function Lawn({ visit }: { visit: Visit }) {
  const { seats, mySeat, neighbour } = visit.room.value;
  const [menu, setMenu] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [settled, setSettled] = useState(false);
  /** False on coming back to a result, which has been noted already. */
  const fought = useRef(false);
  const rivalName = neighbour ? NEIGHBOUR_NAMES[neighbour] : seatName("rival", seats.rival.name);
  const title = `${seatName("player", seats.player.name)} v. ${rivalName}`;
  useTitle(title);
  useEffect(stayAwake, []);

  function onFrame(view: BoutView): void {
    if (fought.current && view.winner && neighbour && mySeat) noteBout(neighbour, view.winner === mySeat);
    fought.current = view.state === "fence" || (fought.current && !view.winner);
    // A hidden tab may go from one result to the next with no frame between.
    const another = outcome && outcome.exchanges.at(-1)?.seq !== view.exchanges.at(-1)?.seq;
    if (another || view.winner !== (outcome?.winner ?? null)) setOutcome(outcomeOf(view));
    setSettled(view.winner !== null && view.stateTicks > RESULT_AFTER_TICKS);
  }

  const result = settled && outcome;
  const { player, rival } = seats;
  return (
    <main class={result ? "screen aside-of-board" : "screen"}>
      <h1 class="unseen">{title}</h1>
      <Bout
        session={visit.session}
        hands={!menu && !result}
        score={!result}
        calls={!result}
        wins={player.wins + rival.wins > 0 ? { player: player.wins, rival: rival.wins } : undefined}
        onFrame={onFrame}
      >
        {result && <Result visit={visit} outcome={result} />}
        <button type="button" class="button small corner-left" onClick={() => setMenu(true)} data-back>
          <Icon name="menu" /> Menu
        </button>
        <LinkMeter visit={visit} />
        {mySeat && !result && settings.value.netOverlay && <NetOverlay visit={visit} />}
        <Interruption visit={visit} />
        {!mySeat && !result && <GalleryBar visit={visit} />}
      </Bout>
      {menu && <BoutMenu visit={visit} close={() => setMenu(false)} />}
    </main>
  );
}

/** A whole stay in a room: the wait for a friend, each bout, each result, and however it ends. */
export function Room({ visit }: { visit: Visit }) {
  const room = visit.room.value;
  const connection = visit.connection.value;
  useLayoutEffect(() => {
    let before = visit.room.peek().stage;
    return visit.room.subscribe(({ stage }) => {
      const begun = stage === "fencing" && before !== stage;
      if (begun && (before === "waiting" || document.hidden)) ringBell();
      before = stage;
    });
  }, [visit]);
  // A server that is going down closes the room straight after the last touch, before the result can be read.
  const risen = room.lastBout && room.stage === "result";
  if (connection.status === "ended" && !risen) return <TroublePage why={connection.why} />;
  if (room.stage === "waiting") return <Summons visit={visit} />;
  return <Lawn visit={visit} />;
}
