import type { DuelConnection } from "../../net/duel-connection.ts";
import { INTERRUPTIONS } from "../../ui/text/calls.ts";

/** What the host of the site has posted, on a page between bouts. */
export function HostNotice({ duel }: { duel: DuelConnection }) {
  const { notice } = duel.room.value;
  if (!notice) return null;
  return (
    <p class="problem may-name" role="status">
      <b>{INTERRUPTIONS.notice.heading}:</b> {notice}
    </p>
  );
}
