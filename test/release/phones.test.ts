import { afterAll, beforeAll, describe, test } from "vitest";
import { lacksBrowser } from "../../testkit/browser.ts";
import { useGame } from "../../testkit/game.ts";
import { SHORT_PAUSES } from "../../testkit/house-rules.ts";
import { freezeWhileInviting, handOver } from "../../testkit/phone-trials.ts";
import { freePort, until } from "../../testkit/server.ts";
import { lacks, startPostgres, startRedis } from "../../testkit/services.ts";
import { serverWith } from "../../testkit/test-server.ts";
import { startCaddy } from "./caddy.ts";

const SUITE = "a phone's page, through the cluster's proxy";

describe.skipIf(lacksBrowser(SUITE) || lacks(SUITE, "redis-server", "initdb", "caddy"))(SUITE, () => {
  const options = { rules: SHORT_PAUSES, env: { TRUSTED_PROXIES: "loopback", TELNET_PORT: "0" } };
  let redis, postgres, second, caddy, port;

  beforeAll(async () => {
    [redis, postgres] = await Promise.all([startRedis(), startPostgres()]);
    Object.assign(options.env, { REDIS_URL: redis.url, DATABASE_URL: postgres.url });
  });
  afterAll(() => Promise.all([redis?.stop(), postgres?.stop()]));

  const game = useGame(options);

  beforeAll(async () => {
    [second, port] = await Promise.all([serverWith(options), freePort()]);
    const DOMAIN = `http://127.0.0.1:${port}`;
    const GAME_SERVERS = [game.server, second].map((server) => `127.0.0.1:${server.port}`).join(" ");
    caddy = await startCaddy({ env: { DOMAIN, GAME_SERVERS } });
    await until("both processes", async () => (await second.metric("hedgerow_processes")) === 2);
    await until("the proxy", async () => (await fetch(`${DOMAIN}/healthz`)).ok);
  });
  afterAll(() => Promise.all([caddy?.stop(), second?.stop()]));

  test("keeps its seat through a handover to a new address", () => handOver(game, port));
  test("keeps its invitation while frozen in the background", () => freezeWhileInviting(game, port));
});
