import type { ListedBout } from "@hedgerow/shared/protocol";
import { useEffect, useState } from "preact/hooks";
import { listBouts } from "../../net/http.ts";
import { Icon } from "../../ui/icon.tsx";
import { seatName } from "../../ui/text/names.ts";

const REFRESH_MS = 8000;

/** Undefined until the first answer, and null while the server gives none. */
export function useListedBouts(): ListedBout[] | null | undefined {
  const [bouts, setBouts] = useState<ListedBout[] | null>();
  useEffect(() => {
    const refresh = () => {
      if (!document.hidden) listBouts().then(setBouts, () => setBouts(null));
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return bouts;
}

export function LawnList({ bouts }: { bouts: ListedBout[] | null | undefined }) {
  if (bouts === undefined) return <p class="fine centred">Looking over the hedge…</p>;
  if (bouts === null) return <p class="problem">The server is not answering. We shall keep trying.</p>;
  if (bouts.length === 0) {
    return (
      <div class="stack centred">
        <p>All is quiet. Quick matches are listed here while they last, and anyone may watch.</p>
        <a class="button" href="#/quick">
          Start a quarrel
        </a>
      </div>
    );
  }
  return (
    <ul class="lawn-list">
      {bouts.map((bout) => (
        <li key={bout.code}>
          <a href={`#/join/${bout.code}?watch`}>
            <span class="unseen">Watch </span>
            <bdi>{seatName("player", bout.player)}</bdi>
            <span class="lawn-score">
              {bout.playerTouches}–{bout.rivalTouches}
            </span>
            <bdi>{seatName("rival", bout.rival)}</bdi>
            <span class="fine" aria-hidden="true">
              <Icon name="eye" /> {bout.spectators > 0 ? `Join ${bout.spectators} watching` : "Watch"}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
