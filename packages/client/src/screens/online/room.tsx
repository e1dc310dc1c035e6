import "./room.css";
import { toTicks } from "@hedgerow/shared/duel";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Bout } from "../../bout/hud/bout.tsx";
import { useRenderHost } from "../../bout/hud/render-host.ts";
import type { DuelConnection } from "../../net/duel-connection.ts";
import type { BoutView } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { DisplaySettings } from "../../ui/display-settings.tsx";
import { ErrorPage } from "../../ui/error-page.tsx";
import { Icon } from "../../ui/icon.tsx";
import { LeaveLink, useLeaveGuard } from "../../ui/leave-guard.tsx";
import { useTitle } from "../../ui/page.tsx";
import { Rebinding } from "../../ui/rebinding.tsx";
import { useServices } from "../../ui/services.ts";
import { NEIGHBOUR_NAMES, seatName } from "../../ui/text/names.ts";
import { Interruption } from "./interruption.tsx";
import { LinkMeter, NetOverlay } from "./link-meter.tsx";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { Result } from "./result.tsx";
import { SpectatorBar } from "./spectators.tsx";
import { InviteLink, WaitingRoom } from "./waiting-room.tsx";

function BoutMenu({ duel, close }: { duel: DuelConnection; close(): void }) {
  const [rebinding, setRebinding] = useState(false);
  const { code, mySeat, stage, neighbour } = duel.room.value;
  const atStake = mySeat !== null && (stage === "fencing" || stage === "paused");
  return (
    <Dialog title="Menu" kicker={atStake ? "The bout does not wait" : undefined} close={close}>
      <div class="row menu-choices">
        <Button class="primary" onClick={close} data-back data-first>
          Back to the lawn
        </Button>
        <LeaveLink
          class={atStake ? "button danger" : "button"}
          to={neighbour ? "#/neighbours" : "#/"}
          onLeave={() => duel.leave()}
        >
          {atStake ? "Leave and forfeit" : "Leave"}
        </LeaveLink>
      </div>
      <DisplaySettings />
      <Button class="small" aria-expanded={rebinding} onClick={() => setRebinding(!rebinding)}>
        Change the controls
      </Button>
      {rebinding && <Rebinding />}
      <h3>Let others watch</h3>
      <InviteLink code={code} />
    </Dialog>
  );
}

/** Long enough to watch the last touch, and for hands to stop fencing before there is a button under them. */
const RESULT_AFTER_TICKS = toTicks(2.6);

/** Holds a wake lock, since a spectator or a pad's user never touches the screen. A refusal is ignored. */
function stayAwake(): () => void {
  const lock = navigator.wakeLock?.request().catch(() => null);
  return () => void lock?.then((held) => held?.release());
}

function Lawn({ duel }: { duel: DuelConnection }) {
  const { settings, progress } = useServices();
  const { seats, mySeat, neighbour } = duel.room.value;
  const [menu, setMenu] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [settled, setSettled] = useState(false);
  /** This page saw the bout being fenced. False after a reload on a result, which must not be counted twice. */
  const fought = useRef(false);
  const rivalName = neighbour ? NEIGHBOUR_NAMES[neighbour] : seatName("rival", seats.rival.name);
  const title = `${seatName("player", seats.player.name)} v. ${rivalName}`;
  useTitle(title);
  useEffect(stayAwake, []);
  useLeaveGuard(duel.isFencing, () => setMenu(true));

  function onFrame(view: BoutView): void {
    if (fought.current && view.winner && neighbour && mySeat)
      progress.noteBout(neighbour, view.winner === mySeat);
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
        session={duel.session}
        interactive={!menu && !result}
        score={!result}
        calls={!result}
        wins={player.wins + rival.wins > 0 ? { player: player.wins, rival: rival.wins } : undefined}
        onFrame={onFrame}
      >
        {result && <Result duel={duel} outcome={result} />}
        <Button class="small corner-left" onClick={() => setMenu(true)} data-back>
          <Icon name="menu" /> Menu
        </Button>
        <LinkMeter duel={duel} />
        {mySeat && !result && settings.value.netOverlay && <NetOverlay duel={duel} />}
        <Interruption duel={duel} />
        {!mySeat && !result && <SpectatorBar duel={duel} />}
      </Bout>
      {menu && <BoutMenu duel={duel} close={() => setMenu(false)} />}
    </main>
  );
}

/** Everything shown in a room: the wait for a friend, each bout, each result, and however it ends. */
export function Room({ duel }: { duel: DuelConnection }) {
  const { sound } = useRenderHost();
  const room = duel.room.value;
  const status = duel.status.value;
  useLayoutEffect(() => {
    let before = duel.room.peek().stage;
    return duel.room.subscribe(({ stage }) => {
      const begun = stage === "fencing" && before !== stage;
      if (begun && (before === "waiting" || document.hidden)) sound.bell();
      before = stage;
    });
  }, [duel]);
  // A server that is going down closes the room straight after the last touch, before the result can be read.
  const closedAfterResult = room.lastBout && room.stage === "result";
  if (status.state === "ended" && !closedAfterResult) return <ErrorPage why={status.why} />;
  if (room.stage === "waiting") return <WaitingRoom duel={duel} />;
  return <Lawn duel={duel} />;
}
