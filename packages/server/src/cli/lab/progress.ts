import { SingleBar } from "cli-progress";

/** A bar on standard error, which is gone once it is stopped. Off a terminal it is a line every `logEveryMs`, or nothing. */
export function progressBar(unit: string, total: number, logEveryMs = 0): SingleBar {
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${unit}, {eta_formatted} left`,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 30,
    etaBuffer: 200,
    clearOnComplete: true,
    noTTYOutput: logEveryMs > 0,
    notTTYSchedule: logEveryMs,
    // Leaves the terminal's wrapping alone, so that Ctrl-C has nothing to put back.
    linewrap: true,
  });
  bar.start(total, 0);
  return bar;
}

export function withProgress<Result>(
  unit: string,
  total: number,
  work: (show: (done: number) => void) => Result,
): Result {
  const bar = progressBar(unit, total);
  try {
    return work((done) => bar.update(done));
  } finally {
    bar.stop();
  }
}
