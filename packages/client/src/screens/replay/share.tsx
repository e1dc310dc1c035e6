import { type Replay, replayFileName } from "@hedgerow/shared/replay";
import { linkTo } from "../../platform/router.ts";
import { Button } from "../../ui/button.tsx";
import { CopyLink } from "../../ui/copy-link.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { replayUrl } from "./load.ts";
import { momentHash } from "./moments.ts";
import { momentLabel, REPLAY_TEXT } from "./text.ts";

interface ShareProps {
  id: string;
  replay: Replay;
  tick: number;
  close: () => void;
}

export function Share({ id, replay, tick, close }: ShareProps) {
  const links = [
    { label: momentLabel(tick), hash: momentHash(id, tick) },
    { label: REPLAY_TEXT.wholeBout, hash: `#/replay/${id}` },
  ];
  return (
    <Dialog title={REPLAY_TEXT.shareTitle} close={close}>
      <div>
        {links.map(({ label, hash }, at) => (
          <div key={hash} class="replay-link">
            <h3 class="label">{label}</h3>
            <CopyLink url={linkTo(hash)} label={label} first={at === 0} />
          </div>
        ))}
        <p class="fine">{REPLAY_TEXT.downloadNote}</p>
      </div>
      <div class="row centred">
        <a class="button" href={replayUrl(id)} download={replayFileName(replay)}>
          {REPLAY_TEXT.download}
        </a>
        <Button data-back onClick={close}>
          {REPLAY_TEXT.close}
        </Button>
      </div>
    </Dialog>
  );
}
