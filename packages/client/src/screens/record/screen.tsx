import "./record.css";
import type { RecordedBout } from "@hedgerow/shared/replay";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { announce } from "../../platform/router.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Page } from "../../ui/page.tsx";
import { Ledger } from "./ledger.ts";
import { BoutRow, Foes, Totals } from "./lists.tsx";
import { dateOf, foeName, keepingNote, RECORD_TEXT } from "./text.ts";

type Doomed = RecordedBout | "all";

function Confirm({ ledger, doomed, close }: { ledger: Ledger; doomed: Doomed; close: () => void }) {
  async function confirm(): Promise<void> {
    if (!(await ledger.delete(doomed))) return;
    announce(RECORD_TEXT.deleted);
    close();
  }
  return (
    <Dialog title={doomed === "all" ? RECORD_TEXT.confirmAll : RECORD_TEXT.confirmOne} close={close}>
      {doomed !== "all" && (
        <p class="centred">
          v <bdi class="record-name">{foeName(doomed.foe)}</bdi>, {dateOf(doomed)}
        </p>
      )}
      <p class="fine">{RECORD_TEXT.consequence}</p>
      <Problem ledger={ledger} />
      <div class="row centred">
        <button type="button" class="button danger" aria-disabled={ledger.busy.value} onClick={confirm}>
          {doomed === "all" ? RECORD_TEXT.deleteAll : RECORD_TEXT.deleteOne}
        </button>
        <button type="button" class="button" data-first data-back onClick={close}>
          {RECORD_TEXT.keep}
        </button>
      </div>
    </Dialog>
  );
}

function Problem({ ledger }: { ledger: Ledger }) {
  const problem = ledger.problem.value;
  return problem ? (
    <p class="problem" role="alert">
      {problem}
    </p>
  ) : null;
}

export default function RecordScreen() {
  const ledger = useMemo(() => new Ledger(), []);
  const [doomed, setDoomed] = useState<Doomed | null>(null);
  const record = ledger.record.value;
  useEffect(() => void ledger.load(), [ledger]);

  // A deleted row, or the last "older" button, takes the focus away with it: hand it to the row now in its place.
  const list = useRef<HTMLUListElement>(null);
  const place = useRef<number | null>(null);
  useEffect(() => {
    if (doomed || place.current === null) return;
    const links = [...(list.current?.querySelectorAll("a") ?? [])];
    if (document.activeElement === document.body) (links[place.current] ?? links.at(-1))?.focus();
    place.current = null;
  }, [record, doomed]);

  function strike(bout: Doomed, at: number): void {
    place.current = at;
    ledger.problem.value = "";
    setDoomed(bout);
  }
  function older(): void {
    place.current = record?.bouts.length ?? 0;
    void ledger.older();
  }

  const filled = record !== null && record.tallies.length > 0;
  return (
    <Page title={RECORD_TEXT.title} kicker={RECORD_TEXT.kicker} wide={filled}>
      {!record && !ledger.problem.value && <p class="centred">{RECORD_TEXT.loading}</p>}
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
            <Foes tallies={record.tallies} />
            <section class="record-part">
              <h2>{RECORD_TEXT.bouts}</h2>
              <ul ref={list}>
                {record.bouts.map((bout, at) => (
                  <BoutRow key={bout.id} bout={bout} strike={() => strike(bout, at)} />
                ))}
              </ul>
              {record.next && (
                <button type="button" class="button small" onClick={older}>
                  {RECORD_TEXT.moreBouts}
                </button>
              )}
            </section>
          </div>
        </>
      )}
      {!doomed && <Problem ledger={ledger} />}
      <div class="row centred">
        {!record && ledger.problem.value && (
          <button type="button" class="button primary" onClick={() => ledger.load()}>
            {RECORD_TEXT.retry}
          </button>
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
          <button type="button" class="button danger" onClick={() => strike("all", 0)}>
            {RECORD_TEXT.deleteAll}
          </button>
        )}
      </div>
      {record && <p class="fine centred">{keepingNote(record.keptDays)}</p>}
      {doomed && <Confirm ledger={ledger} doomed={doomed} close={() => setDoomed(null)} />}
    </Page>
  );
}
