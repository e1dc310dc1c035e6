import { type BirpcReturn, createBirpc } from "birpc";
import type { Jobs } from "./jobs.ts";

/** Runs jobs on the painter's thread, in the order in which they are asked for. */
export type Painter = BirpcReturn<Jobs>;

/** A garden takes a quarter of a second to paint, so that is done off the thread that draws. */
export function startPainter(): Painter {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const painter = createBirpc<Jobs>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.addEventListener("message", ({ data }) => receive(data)),
    },
  );
  // A job that throws rejects its own call, so this is only ever the script itself.
  worker.addEventListener("error", () => painter.$close(new Error("The painter's worker did not load.")));
  return painter;
}
