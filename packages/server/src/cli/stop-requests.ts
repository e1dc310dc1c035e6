/** npm passes on a Ctrl-C that the terminal has already delivered; only a later signal means "now". */
const ECHO_MS = 500;
const PARENT_CHECK_MS = 250;

/** Calls `stop` at the first request to stop, and `skipDrain` at each later signal. */
export function onStopRequests(stop: (signal: string) => void, skipDrain: () => void): void {
  let askedAt: number | undefined;
  function ask(signal: string): void {
    if (askedAt === undefined) {
      askedAt = performance.now();
      stop(signal);
    } else if (performance.now() - askedAt > ECHO_MS) skipDrain();
  }
  process.on("SIGTERM", ask).on("SIGINT", ask);
  // A terminal that closes can send several, and none means "now".
  process.on("SIGHUP", (signal) => askedAt === undefined && ask(signal));

  // `npm start` and `npx` hand their signals to a shell, which dies of them and would leave us holding the port.
  if (!["start", "npx"].includes(process.env.npm_lifecycle_event ?? "")) return;
  const parent = process.ppid;
  setInterval(() => {
    if (askedAt === undefined && process.ppid !== parent) ask("npm ended");
  }, PARENT_CHECK_MS).unref();
}
