import "./room.css";
import { toTicks } from "@hedgerow/shared/duel";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Bout } from "../../bout/hud/bout.tsx";
import { BoutMenu, type Menu, MenuButton, NoMoreHelp, useMenu } from "../../bout/hud/menu.tsx";
import { useRenderHost } from "../../bout/hud/render-host.ts";
import type { DuelConnection } from "../../net/duel-connection.ts";
import type { EndReason } from "../../net/room-connection.ts";
import type { BoutView } from "../../session/session.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorPage } from "../../ui/error-page.tsx";
import { useWakeLock } from "../../ui/hooks.ts";
import { LeaveLink } from "../../ui/leave-guard.tsx";
import { useTitle } from "../../ui/page.tsx";
import { useServices } from "../../ui/services.ts";
import { holderName } from "../../ui/text/names.ts";
import { Gatekeeping } from "./gatekeeping.tsx";
import { Interruption } from "./interruption.tsx";
import { InviteLink } from "./invite-link.tsx";
import { LinkMeter, NetOverlay } from "./link-meter.tsx";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { PairingClosed, PairingTitle, PairingWait } from "./pairing.tsx";
import { countsOnLane, wayOut } from "./prospect.ts";
import { Result } from "./result.tsx";
import { SpectatorBar } from "./spectators.tsx";
import { WaitingRoom } from "./waiting-room.tsx";
import { WarmUpBar, warmUpSecondsLeft } from "./warm-up.tsx";

function RoomMenu({ duel, menu }: { duel: DuelConnection; menu: Menu }) {
  if (!menu.isOpen) return null;
  const room = duel.room.value;
  const { code, shared, title } = room;
  const atStake = duel.isFencing || duel.isInSeries;
  const leave = (
    <LeaveLink
      class={atStake ? "button danger" : "button"}
      to={menu.heading ?? wayOut(room)}
      onLeave={() => duel.leave()}
    >
      {atStake ? "Leave and forfeit" : "Leave"}
    </LeaveLink>
  );
  return (
    <BoutMenu
      kicker={atStake ? "The bout does not wait" : title || undefined}
      close={menu.close}
      choices={leave}
    >
      <NoMoreHelp />
      {shared ? (
        <>
          <h3>Let others watch</h3>
          <InviteLink code={code} />
        </>
      ) : (
        <Button class="small" onClick={() => duel.share()}>
          Let others watch
        </Button>
      )}
      {shared && <Gatekeeping duel={duel} />}
    </BoutMenu>
  );
}

/** Long enough to watch the last touch, and for hands to stop fencing before there is a button under them. */
const RESULT_AFTER_TICKS = toTicks(2.6);

function Lawn({ duel }: { duel: DuelConnection }) {
  const { settings, progress } = useServices();
  const room = duel.room.value;
  const { seats, mySeat, myPlace, neighbour, terms, tournament } = room;
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [settled, setSettled] = useState(false);
  const [warmUpSeconds, setWarmUpSeconds] = useState(warmUpSecondsLeft(duel.session.view));
  /** This page saw the bout being fenced. False after a reload on a result, which must not be counted twice. */
  const fought = useRef(false);
  const versus = `${holderName("player", seats.player)} v. ${holderName("rival", seats.rival)}`;
  const title = room.title ? `${room.title}: ${versus}` : versus;
  useTitle(title);
  useWakeLock();
  // Between bouts, a seat opposite a neighbour can be had again for the asking.
  const holdsPlace =
    duel.isFencing || duel.isInSeries || myPlace > 0 || (mySeat !== null && !neighbour && !tournament);
  const menu = useMenu(holdsPlace && duel.status.value.state !== "ended");

  function onFrame(view: BoutView): void {
    if (fought.current && view.winner && neighbour && mySeat && countsOnLane(room))
      progress.noteBout(neighbour, view.winner === mySeat);
    fought.current = view.state === "fence" || (fought.current && !view.result);
    // A hidden tab may go from one result to the next with no frame between.
    if (outcome?.bout !== (view.result ? duel.session.bout : undefined)) setOutcome(outcomeOf(duel.session));
    setWarmUpSeconds(warmUpSecondsLeft(view));
    setSettled(view.result !== null && view.stateTicks > RESULT_AFTER_TICKS);
  }

  const result = settled && outcome;
  const { player, rival } = seats;
  return (
    <main class={result ? "screen aside-of-board" : "screen"}>
      <h1 class="unseen">{title}</h1>
      <Bout
        session={duel.session}
        interactive={!menu.isOpen && !result}
        score={!result && warmUpSeconds === null}
        teaches
        calls={!result}
        wins={
          terms.firstTo > 1 || player.wins + rival.wins > 0
            ? { player: player.wins, rival: rival.wins }
            : undefined
        }
        firstTo={terms.firstTo}
        rated={room.rated}
        onFrame={onFrame}
      >
        {result && <Result duel={duel} outcome={result} />}
        {warmUpSeconds !== null && <WarmUpBar duel={duel} seconds={warmUpSeconds} />}
        <MenuButton open={menu.open} />
        <LinkMeter duel={duel} />
        {mySeat && !result && settings.value.netOverlay && <NetOverlay duel={duel} />}
        {mySeat && !result && room.title && <PairingTitle title={room.title} />}
        {!result && <Interruption duel={duel} />}
        {!mySeat && !result && <SpectatorBar duel={duel} />}
      </Bout>
      <RoomMenu duel={duel} menu={menu} />
    </main>
  );
}

/** A room that closes for one of these may do so straight after a bout, before its result can be read. */
const RESULT_OUTLASTS: readonly EndReason[] = ["idle", "fault", "shutdown", "adjourned"];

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
  if (status.state === "ended" && !(duel.session.isOver && RESULT_OUTLASTS.includes(status.why)))
    return room.tournament && status.why !== "replaced" ? (
      <PairingClosed room={room} why={status.why} />
    ) : (
      <ErrorPage why={status.why} />
    );
  // Somebody who has sat down since the last bout is waiting for the next, and has no part in that result.
  const justSeated = room.stage === "result" && room.mySeat !== null && duel.satOut.value;
  if (status.state !== "ended" && (room.stage === "waiting" || justSeated))
    return room.tournament ? <PairingWait duel={duel} /> : <WaitingRoom duel={duel} />;
  return <Lawn duel={duel} />;
}
