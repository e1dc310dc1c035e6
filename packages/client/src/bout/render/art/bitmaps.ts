export function blankCanvas(width: number, height: number, settings?: CanvasRenderingContext2DSettings) {
  const ctx = new OffscreenCanvas(width, height).getContext("2d", settings);
  if (!ctx) throw new Error("The browser has no room for another canvas.");
  return ctx;
}

/** Takes a canvas's pixels, and leaves it with none. */
export function toBitmap({ canvas }: OffscreenCanvasRenderingContext2D): ImageBitmap {
  const bitmap = canvas.transferToImageBitmap();
  canvas.width = 0;
  return bitmap;
}
