import { useEffect, useMemo } from "preact/hooks";
import { useServices } from "../../ui/services.ts";
import { RecordStore } from "./record-store.ts";

/** Where the reader was on leaving to watch a bout: the pages fetched, the link taken and how far down the window it was. */
let bookmark: { store: RecordStore; href: string; top: number } | undefined;

/** As laid out: a bounding box would include the slide with which the page comes in. */
const pageTopOf = ({ offsetTop, offsetParent }: HTMLElement): number =>
  offsetTop + (offsetParent instanceof HTMLElement ? pageTopOf(offsetParent) : 0);

/** The record, as it was left if the reader is back from one of its replays, and otherwise fetched afresh. */
export function useBookmarkedRecord(): [store: RecordStore, mark: (link: HTMLElement) => void] {
  const { identity, router } = useServices();
  const left = useMemo(() => bookmark, []);
  const store = useMemo(() => left?.store ?? new RecordStore(identity), []);

  // Not a layout effect, which would run before the screen is scrolled to its top.
  useEffect(() => {
    bookmark = undefined;
    if (!left) return void store.load();
    const link = document.querySelector<HTMLElement>(`a[href="${left.href}"]`);
    if (!link) return;
    link.focus({ preventScroll: true });
    // By the link, since the rows above it may not be laid out to the same height as before.
    scrollTo(0, pageTopOf(link) - left.top);
  }, [store]);

  function mark(link: HTMLElement): void {
    bookmark = { store, href: link.getAttribute("href") ?? "", top: pageTopOf(link) - scrollY };
    // Otherwise the browser also scrolls on the way back, to where it last noted the page.
    history.scrollRestoration = "manual";
    // Anywhere else, the reader may fence, and the pages would be out of date.
    const stop = router.route.subscribe(({ name }) => {
      if (name === "record" || name === "replay") return;
      bookmark = undefined;
      stop();
    });
  }
  return [store, mark];
}
