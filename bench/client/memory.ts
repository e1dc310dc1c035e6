import type { BrowserContextOptions, Worker } from "playwright-core";
import { busyExchange, close, pageOn, type Rig, warmUp } from "./bout.ts";

/** The socket's worker holds no pixels, and is left out. */
const PAINTER = /\/worker-[^/]*\.js$/;

/** Runs first in the page and in the painter's worker, and notes every canvas and bitmap that either makes or is sent. */
const CENSUS = `{
  const known = new WeakSet();
  const refs = [];
  const note = (one) => {
    if (!known.has(one)) refs.push(new WeakRef(one));
    known.add(one);
    return one;
  };
  const wrap = (type, name, after) => {
    const real = type?.prototype[name];
    if (real) type.prototype[name] = function (...args) { return after(real.apply(this, args), this); };
  };
  for (const type of [self.HTMLCanvasElement, OffscreenCanvas])
    wrap(type, "getContext", (ctx, canvas) => note(canvas) && ctx);
  wrap(OffscreenCanvas, "transferToImageBitmap", note);
  const search = (value) => {
    if (value instanceof ImageBitmap) note(value);
    else if (value && typeof value === "object") Object.values(value).forEach(search);
  };
  self.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => search(data));
    }
  };
  self.canvasBytes = () => refs.reduce((sum, ref) => sum + 4 * (ref.deref()?.width ?? 0) * (ref.deref()?.height ?? 0), 0);
}`;

/** The most that canvases and bitmaps hold at once in a busy exchange, at four bytes a pixel, read ten times a second. */
export async function measureMemory(rig: Rig, screen: BrowserContextOptions) {
  const page = await pageOn(rig, screen);
  await page.addInitScript(CENSUS);
  await page.route(PAINTER, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ contentType: "text/javascript", body: `${CENSUS};${await response.text()}` });
  });
  await warmUp(page, rig);
  const painter = page.workers().find((worker) => PAINTER.test(worker.url()));
  if (!painter) throw new Error("The page has no painter's worker.");
  const readings: Promise<number>[] = [];
  const timer = setInterval(() => {
    const each = [page, painter].map((thread: Pick<Worker, "evaluate">) =>
      thread.evaluate<number>("canvasBytes()"),
    );
    readings.push(Promise.all(each).then((bytes) => bytes.reduce((sum, one) => sum + one)));
  }, 100);
  const { quality } = await busyExchange(page, rig).finally(() => clearInterval(timer));
  const bytes = await Promise.all(readings);
  await close(page);
  return { peakBytes: Math.max(...bytes), leastBytes: Math.min(...bytes), quality };
}
