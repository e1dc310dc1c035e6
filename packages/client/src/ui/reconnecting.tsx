import "./reconnecting.css";
import { useEffect } from "preact/hooks";
import type { RoomConnection, RoomSocket } from "../net/room-connection.ts";
import { Button } from "./button.tsx";
import { useServices } from "./services.ts";

function remarkOn(secondsLeft: number): string {
  if (secondsLeft === 0) return "The line is still down, and your place may be gone.";
  return "The line has dropped. Your place is held while we mend it.";
}

export function Countdown({ seconds }: { seconds: number }) {
  return (
    <p class="countdown" role="timer">
      {seconds}
      <span class="unseen"> seconds</span>
    </p>
  );
}

interface ReconnectingProps {
  connection: Pick<RoomConnection<RoomSocket>, "status" | "retryNow">;
  /** Added to its own, to place it. */
  class?: string;
}

/** Says that the line is down and how long the place is held, with a way to try at once. Nothing while it is up. */
export function Reconnecting({ connection, class: more = "" }: ReconnectingProps) {
  const { announce } = useServices();
  const status = connection.status.value;
  const secondsLeft = status.state === "reconnecting" ? status.secondsLeft : null;
  const remark = secondsLeft !== null && remarkOn(secondsLeft);
  useEffect(() => {
    if (remark) announce(`Reconnecting. ${remark}`);
  }, [remark]);
  if (secondsLeft === null) return null;
  return (
    <div class={`reconnecting ${more}`}>
      <div>
        <h2>Reconnecting</h2>
        <p>{remark}</p>
      </div>
      {secondsLeft > 0 && Number.isFinite(secondsLeft) && <Countdown seconds={secondsLeft} />}
      <Button onClick={() => connection.retryNow()}>Try now</Button>
    </div>
  );
}
