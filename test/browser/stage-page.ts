/** Runs in the page. The colours in one row of the stage, through the houses: a bare sky has only a few. */
export function countColours() {
  const canvas = document.querySelector(".stage canvas");
  const row = canvas.getContext("2d").getImageData(0, Math.floor(canvas.height * 0.33), canvas.width, 1);
  return new Set(new Uint32Array(row.data.buffer)).size;
}
