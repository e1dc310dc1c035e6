/** Runs in the page. The colours in one row of the stage, through the houses: a bare sky has only a few. */
export function countColours() {
  const canvas = document.querySelector(".stage canvas");
  const row = canvas.getContext("2d").getImageData(0, Math.floor(canvas.height * 0.33), canvas.width, 1);
  return new Set(new Uint32Array(row.data.buffer)).size;
}

/** Whether each portrait has anything on it. */
export const portraitsPainted = () =>
  [...document.querySelectorAll(".portrait canvas")].map((canvas) =>
    canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
  );

/**
 * An init script. `wipe(aloud)` then does as a browser that takes back its pixels: canvases go blank, and the bitmaps
 * that were in use draw nothing from then on. The painter's work is held back in `heldJobs` until `releaseJobs()`.
 */
export function wipeable() {
  const canvases = new Set();
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, settings) {
    // A canvas that is kept off the graphics card is lost only to Safari's silent wipe.
    if (!this.isKnown)
      canvases.add(Object.assign(this, { isKnown: true, isOffCard: settings?.willReadFrequently }));
    return getContext.call(this, kind, settings);
  };

  const used = new Set();
  const lost = new WeakSet();
  const { drawImage } = CanvasRenderingContext2D.prototype;
  window.lostDrawn = 0;
  CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
    if (lost.has(image)) return void window.lostDrawn++;
    used.add(image);
    drawImage.call(this, image, ...place);
  };

  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    const post = () => postMessage.apply(this, message);
    if (window.heldJobs) window.heldJobs.push(post);
    else post();
  };
  window.releaseJobs = () => {
    for (const post of window.heldJobs) post();
    window.heldJobs = null;
  };

  window.wipe = (aloud) => {
    window.heldJobs = [];
    for (const image of used) lost.add(image);
    for (const canvas of canvases) {
      if (aloud && canvas.isOffCard) continue;
      canvas.getContext("2d")?.reset();
      if (aloud) canvas.dispatchEvent(new Event("contextrestored"));
    }
    // A silent wipe comes while the page is hidden.
    if (!aloud) document.dispatchEvent(new Event("visibilitychange"));
  };
}

/**
 * An init script that puts the page on a clock of its own. A frame lasts `machine.paintedMs` if anything was drawn in
 * it, and a sixtieth of a second otherwise; the page's thread works for `machine.busyMs` of that.
 */
export function simulatedMachine() {
  window.machine = { paintedMs: 1000 / 60, busyMs: 2 };
  let [frameMs, nowMs, wasPainted] = [0, 0, false];
  performance.now = () => nowMs;
  Object.defineProperty(document.timeline, "currentTime", { get: () => frameMs });
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...args) {
    wasPainted = true;
    drawImage.apply(this, args);
  };

  const waiting = [];
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  setInterval(() => {
    frameMs += wasPainted ? window.machine.paintedMs : 1000 / 60;
    [nowMs, wasPainted] = [frameMs, false];
    for (const callback of waiting.splice(0)) callback(frameMs);
    nowMs += window.machine.busyMs;
  }, 10);
}
