import "./record.css";
import type { RecordedBout } from "@hedgerow/shared/replay";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Page } from "../../ui/page.tsx";
import { useServices } from "../../ui/services.ts";
import { useBookmarkedRecord } from "./bookmark.ts";
import { BoutRow, Foes, Totals } from "./lists.tsx";
import type { RecordStore } from "./record-store.ts";
import { dateOf, foeOf, keepingNote, RECORD_TEXT } from "./text.ts";

type Deletion = RecordedBout | "all";

function Confirm({ store, deleting, close }: { store: RecordStore; deleting: Deletion; close: () => void }) {
  const { announce } = useServices();
  async function confirm(): Promise<void> {
    if (!(await store.delete(deleting))) return;
    announce(RECORD_TEXT.deleted);
    close();
  }
  return (
    <Dialog title={deleting === "all" ? RECORD_TEXT.confirmAll : RECORD_TEXT.confirmOne} close={close}>
      {deleting !== "all" && (
        <p class="centred">
          v <bdi class="record-name">{foeOf(deleting)}</bdi>, {dateOf(deleting)}
        </p>
      )}
      <p class="fine">{RECORD_TEXT.consequence}</p>
      <Problem store={store} />
      <div class="row centred">
        <Button class="danger" aria-disabled={store.busy.value} onClick={confirm}>
          {deleting === "all" ? RECORD_TEXT.deleteAll : RECORD_TEXT.deleteOne}
        </Button>
        <Button data-first data-back onClick={close}>
          {RECORD_TEXT.keep}
        </Button>
      </div>
    </Dialog>
  );
}

function Problem({ store }: { store: RecordStore }) {
  const problem = store.problem.value;
  return problem ? (
    <p class="problem" role="alert">
      {problem}
    </p>
  ) : null;
}

export default function RecordScreen() {
  const [store, mark] = useBookmarkedRecord();
  const [deleting, setDeleting] = useState<Deletion | null>(null);
  const record = store.record.value;

  // A deleted row, or the last "older" button, takes the focus away with it: hand it to the row now in its place.
  // Focus scrolls the page, so it moves with the rows and not a frame later, when the reader may have scrolled on.
  const list = useRef<HTMLUListElement>(null);
  const place = useRef<number | null>(null);
  useLayoutEffect(() => {
    if (deleting || place.current === null) return;
    const links = [...(list.current?.querySelectorAll<HTMLElement>(".record-actions > :first-child") ?? [])];
    if (document.activeElement === document.body) (links[place.current] ?? links.at(-1))?.focus();
    place.current = null;
  }, [record, deleting]);

  function askToDelete(bout: Deletion, at: number): void {
    place.current = at;
    store.problem.value = "";
    setDeleting(bout);
  }
  function older(): void {
    place.current = record?.bouts.length ?? 0;
    void store.older();
  }

  const filled = record !== null && record.tallies.length > 0;
  return (
    <Page title={RECORD_TEXT.title} kicker={RECORD_TEXT.kicker} wide={filled}>
      {!record && !store.problem.value && <p class="centred">{RECORD_TEXT.loading}</p>}
      {record && !filled && (
        <div class="stack centred">
          <h2>{RECORD_TEXT.empty}</h2>
          <p>{RECORD_TEXT.emptyHint}</p>
        </div>
      )}
      {filled && (
        <>
          <Totals tallies={record.tallies} />
          <div class="record-parts">
            <Foes tallies={record.tallies} showsAll={store.showsEveryFoe} />
            <section class="record-part">
              <h2>{RECORD_TEXT.bouts}</h2>
              <ul ref={list}>
                {record.bouts.map((bout, at) => (
                  <BoutRow
                    key={bout.id}
                    bout={bout}
                    onWatch={mark}
                    askToDelete={() => askToDelete(bout, at)}
                  />
                ))}
              </ul>
              {record.next && (
                <Button class="small" onClick={older}>
                  {RECORD_TEXT.moreBouts}
                </Button>
              )}
              <p class="fine record-note">{RECORD_TEXT.whatDecides}</p>
            </section>
          </div>
        </>
      )}
      {!deleting && <Problem store={store} />}
      <div class="row centred">
        {!record && store.problem.value && (
          <Button class="primary" onClick={() => store.load()}>
            {RECORD_TEXT.retry}
          </Button>
        )}
        {record && !filled && (
          <a class="button primary" href="#/neighbours">
            {RECORD_TEXT.fence}
          </a>
        )}
        <a class="button" href="#/replay">
          {RECORD_TEXT.openFile}
        </a>
        {filled && (
          <Button class="danger" onClick={() => askToDelete("all", 0)}>
            {RECORD_TEXT.deleteAll}
          </Button>
        )}
      </div>
      {record && <p class="fine centred">{keepingNote(record.keptDays)}</p>}
      {deleting && <Confirm store={store} deleting={deleting} close={() => setDeleting(null)} />}
    </Page>
  );
}
