/** The longest that the page waits for any one answer from the server. */
export const DEADLINE_MS = 10_000;
/** The same for a part of the game's own code, which is larger. */
export const LOAD_DEADLINE_MS = 30_000;
/** How often it tries again while the server cannot be reached. */
export const RETRY_MS = 1000;
/** A browser keeps six connections to a site, so no more copies of a request than this may be out at once. */
const MAX_COPIES = 5;

/** Ends early if `signal` aborts. */
export const pause = (ms: number, signal?: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    setTimeout(resolve, ms);
    signal?.addEventListener("abort", () => resolve());
  });

/**
 * A `fetch` that is sent again every second until one copy is answered, for a request that is safe to repeat.
 * After a change of network the browser's open connections are dead without its knowing, and each swallows a request.
 */
export function fetchInsistently(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const copies: AbortController[] = [];
  let timer: ReturnType<typeof setInterval>;
  const stop = () => {
    clearInterval(timer);
    for (const copy of copies.splice(0)) copy.abort();
  };
  return new Promise<Response>((resolve, reject) => {
    function send(): void {
      const copy = new AbortController();
      if (copies.push(copy) > MAX_COPIES) copies.shift()?.abort();
      // With the cache on, a browser holds each copy back until the one before is answered.
      fetch(url, { ...init, cache: "no-store", signal: copy.signal }).then(
        (response) => {
          if (!copies.includes(copy)) return;
          // The answered copy is kept from `stop`, as its body is still to be read.
          copies.splice(copies.indexOf(copy), 1);
          init.signal?.addEventListener("abort", () => copy.abort());
          resolve(response);
        },
        (error) => copy.signal.aborted || reject(error),
      );
    }
    init.signal?.addEventListener("abort", () => reject(init.signal?.reason));
    timer = setInterval(send, RETRY_MS);
    send();
  }).finally(stop);
}
