import { otherSeat } from "@hedgerow/shared/duel";
import type { DuelConnection } from "../../net/duel-connection.ts";
import { linkTo } from "../../platform/router.ts";
import { CopyLink } from "../../ui/copy-link.tsx";
import { Page } from "../../ui/page.tsx";
import { Waiting } from "./joining.tsx";
import { QueueButton } from "./spectators.tsx";

export const InviteLink = ({ code, first }: { code: string; first?: boolean }) => (
  <CopyLink url={linkTo(`#/join/${code}`)} label="Invitation link" first={first} />
);

/** What is shown until both fencers are there. */
export function WaitingRoom({ duel }: { duel: DuelConnection }) {
  const { code, mySeat, seats } = duel.room.value;
  const foe = mySeat && seats[otherSeat(mySeat)];
  if (!foe || foe.taken) {
    return (
      <Page
        kicker="Not long now"
        title={foe ? `${foe.name || "Your foe"} has popped out` : "Nobody is fencing yet"}
      >
        <Waiting>The bout begins when both fencers are here</Waiting>
        {!mySeat && <QueueButton duel={duel} />}
      </Page>
    );
  }
  const ownMachine = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return (
    <Page kicker="Challenge a friend" title="Serve the summons">
      <p class="centred">Send this link. The bout begins when your friend accepts.</p>
      <InviteLink code={code} first />
      <div class="stack centred">
        <p class="kicker">Or read out the code</p>
        <p class="code" role="img" aria-label={`Code: ${[...code].join(" ")}`}>
          {[...code].map((letter, at) => (
            <span key={at}>{letter}</span>
          ))}
        </p>
      </div>
      <Waiting>Waiting for your friend</Waiting>
      {ownMachine && (
        <p class="fine centred">
          This link works only on this computer. For a friend elsewhere, open the game at its network address.
        </p>
      )}
    </Page>
  );
}
