/** The spectators' side of a room. */
import type { DuelConnection } from "../../net/duel-connection.ts";
import { Button } from "../../ui/button.tsx";

export function QueueButton({ duel }: { duel: DuelConnection }) {
  const { myPlace, neighbour, seats, queue } = duel.room.value;
  if (neighbour) return null;
  const seatFree = queue.length === 0 && !(seats.player.taken && seats.rival.taken);
  return (
    <Button class={!myPlace && "primary"} onClick={() => duel.queue(myPlace === 0)} data-first>
      {myPlace ? "Leave the queue" : seatFree ? "Take the empty seat" : "Fence the winner"}
    </Button>
  );
}

export function QueueLine({ duel }: { duel: DuelConnection }) {
  const { queue, myPlace } = duel.room.value;
  if (queue.length === 0) return null;
  const names = queue.map((name, at) => (at + 1 === myPlace ? "you" : name || "a passer-by"));
  const more = names.length > 3 ? ` and ${names.length - 3} more` : "";
  return (
    <p class="queue-line may-name" role="status">
      Next: {names.slice(0, 3).join(", then ")}
      {more}.{myPlace > 3 && ` You are number ${myPlace}.`}
    </p>
  );
}

export function SpectatorBar({ duel }: { duel: DuelConnection }) {
  return (
    <div class="gallery-bar">
      <p class="kicker">Watching</p>
      <QueueLine duel={duel} />
      <QueueButton duel={duel} />
    </div>
  );
}
