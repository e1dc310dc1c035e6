/**
 * A browser's translator swaps the page's text nodes for nodes of its own. Preact goes on writing to the originals,
 * so every live figure freezes, and text that should have gone stays.
 *
 * Here each original is put back beside its translation, emptied. When Preact next changes anything in that element,
 * the translation is dropped and the originals speak again, for the translator to take afresh.
 */
import { options } from "preact";

/** What has been done to the children of one element. */
interface Translation {
  /** The emptied originals, with their words. */
  originals: Map<Node, string>;
  standIns: Set<ChildNode>;
}

const translations = new WeakMap<Node, Translation>();

function revert(parent: Node): void {
  const translation = translations.get(parent);
  if (!translation) return;
  translations.delete(parent);
  for (const standIn of translation.standIns) standIn.remove();
  for (const [text, words] of translation.originals) text.nodeValue ||= words;
}

/** An emptied original that is written to has new words, even if they are none. */
function noteWrites(records: MutationRecord[]): void {
  const written = records.filter(({ type }) => type === "characterData").map(({ target }) => target);
  const stale = written.flatMap((text) => {
    const parent = text.parentNode;
    return parent && translations.get(parent)?.originals.delete(text) ? parent : [];
  });
  for (const parent of stale) revert(parent);
}

function noteTranslation(records: MutationRecord[]): void {
  const moves = records.filter(({ type }) => type === "childList");
  const removed = new Set(moves.flatMap(({ removedNodes }) => [...removedNodes]));
  // Last first, so that each node's old neighbour is already back in place.
  for (const { target, removedNodes, nextSibling } of moves.toReversed()) {
    for (const text of removedNodes) {
      const translation = translations.get(target) ?? { originals: new Map(), standIns: new Set() };
      if (!(text instanceof Text) || text.parentNode || translation.standIns.has(text)) continue;
      // A translator may join neighbouring texts before it takes them.
      const words = records.find((record) => record.target === text)?.oldValue ?? text.data;
      if (words) translation.originals.set(text, words);
      translations.set(target, translation);
      text.data = "";
      target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
  for (const { target, addedNodes } of moves)
    for (const node of addedNodes)
      if (!removed.has(node) && !translations.get(target)?.originals.has(node))
        translations.get(target)?.standIns.add(node as ChildNode);
  // The reader has asked for the original, and the translator has taken its own nodes away.
  for (const { target } of moves)
    if (![...(translations.get(target)?.standIns ?? [])].some((node) => node.parentNode === target))
      revert(target);
}

/** Call once, after the first render. */
export function keepTextLive(root: Element): void {
  const observer = new MutationObserver((records) => {
    // A signal in the place of a text writes to its node between renders.
    noteWrites(records);
    noteTranslation(records);
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });

  // Whatever is added or removed during a render is Preact's doing, and anything else is the translator's.
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      render();
      const records = observer.takeRecords();
      noteWrites(records);
      for (const { target } of records) revert(target);
      observer.takeRecords();
    });
}
