import { signal } from "@preact/signals";

/** Has a screen reader say something. */
export type Announce = (text: string) => void;

/** `announcements` holds the latest few, for the page's live region. */
export function createAnnouncer() {
  const announcements = signal<{ id: number; text: string }[]>([]);
  const announce: Announce = (text) => {
    const said = announcements.peek();
    announcements.value = [...said.slice(-2), { id: (said.at(-1)?.id ?? 0) + 1, text }];
  };
  return { announcements, announce };
}
