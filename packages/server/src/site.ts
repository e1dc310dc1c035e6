import { createServer } from "node:http";
import { format } from "node:util";
import { CloseCode, matchMaker, Server, ServerError } from "@colyseus/core";
import { openGames } from "./games.ts";
import { Addresses } from "./http/addresses.ts";
import { createApp, type Health } from "./http/app.ts";
import { listen } from "./http/listen.ts";
import { matchmaking } from "./http/matchmaking.ts";
import { Sockets } from "./http/sockets.ts";
import type { Log } from "./log.ts";
import { Metrics } from "./metrics.ts";
import type { Settings } from "./settings.ts";

export async function openSite(settings: Settings, log: Log) {
  const metrics = new Metrics();
  const addresses = new Addresses(settings.TRUSTED_PROXIES);
  let draining = false;
  const health = (): Health => (draining ? "draining" : "ok");

  const sockets = new Sockets({ settings, log, metrics, addressOf: (request) => addresses.of(request) });
  const say =
    (level: "debug" | "warn" | "error") =>
    (...words: unknown[]) =>
      log[level](format(...words));
  new Server({
    transport: sockets,
    gracefullyShutdown: false,
    logger: {
      trace: say("debug"),
      debug: say("debug"),
      info: say("debug"),
      warn: say("warn"),
      error: say("error"),
    },
    async selectProcessIdToCreateRoom() {
      if (matchMaker.stats.local.roomCount < settings.MAX_ROOMS) return matchMaker.processId;
      metrics.refused("rooms");
      throw new ServerError(503, "Every lawn is taken. Try again in a minute.");
    },
  });
  await matchMaker.onReady;
  metrics.gauge("rooms", "Open rooms.", () => matchMaker.stats.local.roomCount);

  const games = await openGames({ settings, log, metrics });
  const routes = [matchmaking({ settings, metrics, addresses, health }), ...games.routes];
  const http = createServer(createApp({ settings, log, metrics, addresses, health, routes }));
  sockets.attachToServer(http);
  await matchMaker.accept();
  const address = await listen(http, "PORT", settings.PORT, settings.HOST);

  const hurry = () => void matchMaker.disconnectAll(CloseCode.SERVER_SHUTDOWN);
  async function close() {
    draining = true;
    setTimeout(hurry, settings.DRAIN_SECONDS * 1000);
    await matchMaker.gracefullyShutdown();
    await games.close();
  }
  return { address, telnetPort: games.telnetPort, close, hurry };
}
