import type { FrameTime } from "./governor.ts";

/** Gives a function to call inside an animation frame that began at `startMs`. It answers on the next frame. */
export function createFrameTimer(): (startMs: number, done: (time: FrameTime) => void) => void {
  const { port1, port2 } = new MessageChannel();
  let paintedMs = 0;
  // A message that is posted during a frame is delivered once the browser has painted it.
  port1.onmessage = () => {
    paintedMs = performance.now();
  };
  return (startMs, done) => {
    const frameMs = Number(document.timeline.currentTime);
    port2.postMessage(null);
    requestAnimationFrame((nextMs) => {
      const intervalMs = nextMs - frameMs;
      // With no gap between two frames, the message is still waiting.
      done({ intervalMs, busyMs: paintedMs > startMs ? paintedMs - startMs : intervalMs });
    });
  };
}
