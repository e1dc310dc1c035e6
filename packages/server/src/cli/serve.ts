import { networkInterfaces } from "node:os";
import { Command } from "commander";
import { version } from "../../../../package.json";
import { describeSettings, readSettings } from "../base/settings.ts";
import { hostAndPort, isWildcard } from "../http/addresses.ts";
import { onStopRequests } from "./stop-requests.ts";

/** Where a browser finds a server that listens on `host`: this machine first, then the LAN. */
function urlsOf(host: string, port: number): string[] {
  const lan = Object.values(networkInterfaces())
    .flat()
    .flatMap((face) => (face?.family === "IPv4" && !face.internal ? [face.address] : []));
  const hosts = isWildcard(host) ? ["localhost", ...lan] : [host];
  return hosts.map((name) => `http://${hostAndPort(name, port)}/`);
}

async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  // Until the site is open there is nothing to wait for. A container's first process ignores a signal that it does not handle.
  let stop = (_signal: string): void => process.exit(0);
  onStopRequests(
    (signal) => stop(signal),
    () => site.skipDrain(),
  );
  // Libraries read this as they load; without it they put stack traces in pages and hints in logs.
  process.env.NODE_ENV ??= "production";
  const [{ createLog }, { openSite }] = await Promise.all([
    import("../base/log.ts"),
    import("../site/site.ts"),
  ]);
  const log = createLog(settings.LOG_LEVEL);
  const site = await openSite(settings, log);

  // A fault that escapes one room must not end the other bouts in this process.
  process.on("uncaughtException", (err) => log.error({ err }, "uncaught exception"));
  process.on("unhandledRejection", (err) => log.error({ err }, "unhandled rejection"));

  stop = async (signal) => {
    log.info({ signal, seconds: settings.DRAIN_SECONDS }, "draining; signal again to end live bouts now");
    await site.close().catch((err) => {
      log.error({ err }, "could not stop cleanly");
      process.exit(1);
    });
    log.info("stopped");
    process.exit(0);
  };

  const { address, port } = site.address;
  const urls = urlsOf(address, port);
  const { telnetPort, processId, tuning } = site;
  log.info({ version, port, urls, telnetPort, processId, dataDir: settings.DATA_DIR, tuning }, "listening");
  if (process.stdout.isTTY) {
    const lines = urls.map(
      (url, index) => `  ${index === 0 ? "Play here:     " : "On your network:"}\t${url}`,
    );
    console.log(`\nHedgerow Assizes is in session.\n${lines.join("\n")}\n`);
  }
}

export const serveCommand = new Command("serve")
  .description("serve the game and its sockets on one port")
  .addHelpText("after", () => `\nSettings, from the environment:\n${describeSettings()}`)
  .action(serve);
