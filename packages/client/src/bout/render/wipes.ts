const CHECK_EVERY_MS = 1000;

/**
 * Gives a function to call on each frame, which says whether the browser has taken back the canvases' pixels since,
 * as a phone may while the page is hidden. Safari fires no event for it, so one painted pixel is kept and looked at.
 */
export function watchForWipes(stage: HTMLCanvasElement): (nowMs: number) => boolean {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const witness = canvas.getContext("2d", { willReadFrequently: true });
  witness?.fillRect(0, 0, 1, 1);
  let checkedMs = 0;
  let wasRestored = false;
  // Other browsers lose only the graphics card's canvases, which the witness is not among, and they say so.
  stage.addEventListener("contextrestored", () => {
    wasRestored = true;
  });
  return (nowMs) => {
    if (!wasRestored && nowMs - checkedMs < CHECK_EVERY_MS) return false;
    const isWiped = wasRestored || witness?.getImageData(0, 0, 1, 1).data[3] === 0;
    checkedMs = nowMs;
    wasRestored = false;
    if (isWiped) witness?.fillRect(0, 0, 1, 1);
    return isWiped;
  };
}
