// Loaded into each server under test. On a signal it prints the CPU time of all its threads, or its memory after a full collection.
let asked = 0;
const print = (figures) => console.log(`gauge ${++asked} ${JSON.stringify(figures)}`);

process.on("SIGUSR2", () => {
  const { user, system } = process.cpuUsage();
  print({ cpuMs: (user + system) / 1000 });
});
process.on("SIGWINCH", () => {
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  print({ heapBytes: heapUsed + external, rssBytes: rss });
});
