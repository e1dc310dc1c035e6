import { nanoid } from "nanoid";

const KEY = "hedgerow.identity";
const SHAPE = /^[\w-]{32}$/;

let forThisPage: string | undefined;

/**
 * This browser's secret, made on first use. It goes in join options and in a header, never in a URL.
 * Storage is read every time, so that tabs opened together settle on one secret.
 */
export function identity(): string {
  forThisPage ??= nanoid(32);
  try {
    const stored = localStorage.getItem(KEY);
    if (stored && SHAPE.test(stored)) return stored;
    localStorage.setItem(KEY, forThisPage);
  } catch {
    // With storage blocked, the record lasts as long as the page.
  }
  return forThisPage;
}
