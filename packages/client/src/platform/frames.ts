type Listener = (nowMs: number) => void;

/** Calls `listener` on every animation frame, until the returned function is called. */
export type EveryFrame = (turn: "input" | "draw", listener: Listener) => () => void;

/** The page's one animation-frame loop. It runs only while something listens. */
export function createFrameLoop(): EveryFrame {
  // Pads are read before anything is drawn, so that a press shows on the same frame.
  const listeners = { input: new Set<Listener>(), draw: new Set<Listener>() };
  let running = false;

  function frame(): void {
    running = listeners.input.size + listeners.draw.size > 0;
    if (running) requestAnimationFrame(frame);
    // Not the frame's own timestamp, which may be earlier than a key press that has already been handled.
    const nowMs = performance.now();
    for (const listener of listeners.input) listener(nowMs);
    for (const listener of listeners.draw) listener(nowMs);
  }

  return (turn, listener) => {
    listeners[turn].add(listener);
    if (!running) requestAnimationFrame(frame);
    running = true;
    return () => void listeners[turn].delete(listener);
  };
}
