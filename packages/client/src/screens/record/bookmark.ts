import { useEffect, useMemo } from "preact/hooks";
import { useServices } from "../../ui/services.ts";
import { RecordStore } from "./record-store.ts";

/** Where the reader was on leaving to watch a bout: the pages fetched, the link taken and how far down it was. */
let bookmark: { store: RecordStore; href: string; scrollY: number } | undefined;

/** The record, as it was left if the reader is back from one of its replays, and otherwise fetched afresh. */
export function useBookmarkedRecord(): [store: RecordStore, mark: (link: HTMLElement) => void] {
  const { identity, router } = useServices();
  const left = useMemo(() => bookmark, []);
  const store = useMemo(() => left?.store ?? new RecordStore(identity), []);

  // Not a layout effect, which would run before the screen is scrolled to its top.
  useEffect(() => {
    bookmark = undefined;
    if (!left) return void store.load();
    document.querySelector<HTMLElement>(`a[href="${left.href}"]`)?.focus({ preventScroll: true });
    scrollTo(0, left.scrollY);
  }, [store]);

  function mark(link: HTMLElement): void {
    bookmark = { store, href: link.getAttribute("href") ?? "", scrollY };
    // Anywhere else, the reader may fence, and the pages would be out of date.
    const stop = router.route.subscribe(({ name }) => {
      if (name === "record" || name === "replay") return;
      bookmark = undefined;
      stop();
    });
  }
  return [store, mark];
}
