import { effect } from "@preact/signals";
import { addressOf, isSchool, seatKeptAt } from "../net/current-room.ts";
import type { Services } from "../ui/services.ts";

/**
 * Keeps the page's room in step with its address, and fetches a fencer back from the school when a bout begins.
 * `ring` is called then. A reload at the school goes back to the room too, since only there is the seat taken again.
 */
export function followRoom({ router, currentRoom }: Services, ring: () => void): void {
  const kept = seatKeptAt(router.route.peek());
  if (kept) router.go(kept, { replace: true });
  router.route.subscribe((route) => currentRoom.follow(route));
  effect(() => {
    const duel = currentRoom.duel.value;
    if (!duel) return;
    const { stage, mySeat } = duel.room.value;
    if (!mySeat || (stage !== "fencing" && stage !== "paused") || !isSchool(router.route.peek())) return;
    ring();
    router.go(addressOf(duel), { replace: true });
  });
}
