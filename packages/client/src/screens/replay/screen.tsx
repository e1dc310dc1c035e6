import "./replay.css";
import "./dock.css";
import "./timeline.css";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ScreenProps } from "../../platform/router.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/page.tsx";
import { useServices } from "../../ui/services.ts";
import { fetchReplay, type Loaded, readReplay } from "./load.ts";
import { tickIn } from "./moments.ts";
import { REPLAY_TEXT } from "./text.ts";
import { Viewer } from "./viewer.tsx";

function Chooser({ first }: { first: boolean }) {
  const { router } = useServices();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <div class="replay-tray">
        <p>{REPLAY_TEXT.drop}</p>
        <Button
          class={first && "primary"}
          data-first={first || undefined}
          onClick={() => picker.current?.click()}
        >
          {REPLAY_TEXT.choose}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            router.droppedFile.value = currentTarget.files?.[0] ?? null;
            // Otherwise the same file, once mended, could not be chosen again.
            currentTarget.value = "";
            router.go("#/replay");
          }}
        />
      </div>
      <p class="fine centred">
        {REPLAY_TEXT.stays} <a href="#/record">{REPLAY_TEXT.record}</a>
      </p>
    </>
  );
}

/** Loads a replay whenever `source` changes, and shows only the answer to the latest. */
function useLoaded(source: string | File | null): [Loaded | undefined, retry: () => void] {
  const [tries, setTries] = useState(0);
  const [answer, setAnswer] = useState<{ source: string | File; tries: number; loaded: Loaded }>();
  useEffect(() => {
    if (source === null) return;
    let wanted = true;
    const loading = typeof source === "string" ? fetchReplay(source) : readReplay(source);
    void loading.then((loaded) => wanted && setAnswer({ source, tries, loaded }));
    return () => {
      wanted = false;
    };
  }, [source, tries]);
  const current = answer?.source === source && answer.tries === tries;
  return [current ? answer.loaded : undefined, () => setTries(tries + 1)];
}

export default function ReplayScreen({ path, query }: ScreenProps) {
  const { router } = useServices();
  // A link pasted from a sentence often brings its full stop or bracket along.
  const id = path[0]?.replace(/[.,;:!)\]]+$/, "");
  const [file, setFile] = useState<File | null>(null);
  const dropped = router.droppedFile.value;
  useEffect(() => {
    if (!dropped) return;
    setFile(dropped);
    router.droppedFile.value = null;
  }, [dropped]);

  const source = id ?? file;
  const [loaded, retry] = useLoaded(source);
  const back = query.get("from") === "record" ? "#/record" : "#/";

  // A link to the address that the page already has does nothing, so the address names a moment only while it is shown.
  function forgetMoment(): void {
    const rest = new URLSearchParams(router.route.peek().query);
    rest.delete("tick");
    router.go(`#/replay/${id ?? ""}?${rest}`.replace(/\?$/, ""), { replace: true });
  }
  if (loaded?.ok)
    return (
      <Viewer
        opened={loaded}
        id={id}
        startTick={tickIn(query)}
        askedReview={query.get("review")}
        leftStart={forgetMoment}
        back={back}
      />
    );

  if (source !== null && !loaded)
    return (
      <Page title={REPLAY_TEXT.loadingTitle} kicker={REPLAY_TEXT.kicker} back={back}>
        <p class="centred">{REPLAY_TEXT.loading}</p>
      </Page>
    );
  const failedTitle = id ? REPLAY_TEXT.missingTitle : REPLAY_TEXT.failedTitle;
  return (
    <Page title={loaded ? failedTitle : REPLAY_TEXT.openTitle} kicker={REPLAY_TEXT.kicker} back={back}>
      {loaded && (
        <p class="problem" role="alert">
          {source instanceof File && <bdi class="replay-file-name">{source.name}</bdi>}
          {loaded.message}
        </p>
      )}
      {loaded?.retryable && (
        <Button class="primary" data-first onClick={retry}>
          {REPLAY_TEXT.retry}
        </Button>
      )}
      <Chooser first={!loaded?.retryable} />
    </Page>
  );
}
