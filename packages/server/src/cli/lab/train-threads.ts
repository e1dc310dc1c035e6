import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Engine } from "@hedgerow/shared/bots";
import { type Plan, Trainer } from "@hedgerow/shared/training";

/** Trains with each round's spells shared out among worker threads. Their number does not change the result. */
export async function trainOnThreads(
  plan: Plan,
  threads: number,
  onRound: (done: number) => void,
): Promise<Engine> {
  const trainer = new Trainer(plan);
  const workers = Array.from(
    { length: threads },
    () => new Worker(new URL("./train-worker.js", import.meta.url), { workerData: plan }),
  );
  try {
    while (trainer.done < plan.rounds) {
      const spells = trainer.nextRound();
      const each = spells.length / threads;
      const replies = workers.map((worker, at) => {
        worker.postMessage(spells.slice(Math.round(at * each), Math.round((at + 1) * each)));
        return once(worker, "message");
      });
      trainer.learn((await Promise.all(replies)).flatMap(([results]) => results));
      onRound(trainer.done);
    }
    return trainer.engine;
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
