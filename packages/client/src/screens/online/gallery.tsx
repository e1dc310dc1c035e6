/** The spectators' side of a room. */
import type { Visit } from "../../net/visit.ts";

export function QueueButton({ visit }: { visit: Visit }) {
  const { myPlace, neighbour, seats, queue } = visit.room.value;
  if (neighbour) return null;
  const seatFree = queue.length === 0 && !(seats.player.taken && seats.rival.taken);
  return (
    <button
      type="button"
      class={myPlace ? "button" : "button primary"}
      onClick={() => visit.queue(myPlace === 0)}
      data-first
    >
      {myPlace ? "Leave the queue" : seatFree ? "Take the empty seat" : "Fence the winner"}
    </button>
  );
}

export function QueueLine({ visit }: { visit: Visit }) {
  const { queue, myPlace } = visit.room.value;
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

export function GalleryBar({ visit }: { visit: Visit }) {
  return (
    <div class="gallery-bar">
      <p class="kicker">Watching</p>
      <QueueLine visit={visit} />
      <QueueButton visit={visit} />
    </div>
  );
}
