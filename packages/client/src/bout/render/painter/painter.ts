import type { Jobs } from "./jobs.ts";

/** Runs a job on the painter's thread. */
export type Painter = <Name extends keyof Jobs>(
  name: Name,
  ...order: Parameters<Jobs[Name]>
) => Promise<ReturnType<Jobs[Name]>>;

/** A garden takes a quarter of a second to paint, so that is done off the thread that draws. */
export function startPainter(): Painter {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  // The worker answers or throws once for each job, in order.
  const waiting: { resolve(answer: never): void; reject(error: Error): void }[] = [];
  worker.onmessage = ({ data }) => waiting.shift()?.resolve(data as never);
  worker.onerror = (event) => {
    event.preventDefault();
    waiting.shift()?.reject(new Error(`The garden could not be painted: ${event.message ?? "no script"}`));
  };
  return (name, ...[order]) =>
    new Promise((resolve, reject) => {
      waiting.push({ resolve, reject });
      worker.postMessage({ name, order });
    });
}
