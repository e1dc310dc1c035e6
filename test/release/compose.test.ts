import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { readSettings } from "../../packages/server/src/base/settings.ts";
import { findProgram, lacks } from "../../testkit/programs.ts";
import { repoRoot } from "../../testkit/server.ts";

function services(args = [], env = {}) {
  const command = ["--env-file", "/dev/null", ...args, "config", "--format", "json"];
  return JSON.parse(
    execFileSync(findProgram("docker-compose"), command, { cwd: repoRoot, env, encoding: "utf8" }),
  ).services;
}

/** The server's own reading of what compose would hand it. The content folder exists only in the container. */
const settingsOf = ({ environment }) => readSettings({ ...environment, CONTENT_DIR: repoRoot });

describe.skipIf(lacks("the compose file", "docker-compose"))("docker-compose.yml", () => {
  test("plain, it is one container with a data volume and the content folder", () => {
    const { game, ...others } = services();
    expect(others).toEqual({});
    expect(game.ports).toMatchObject([{ published: "2567", target: 2567 }]);
    expect(game.volumes).toMatchObject([
      { type: "volume", target: "/data" },
      { type: "bind", source: `${repoRoot}/content`, target: game.environment.CONTENT_DIR, read_only: true },
    ]);
    expect(settingsOf(game)).toEqual(settingsOf({ environment: {} }));
  });

  test("the cluster is two processes, of which only the proxy is public", () => {
    const all = services(["--profile", "cluster"], { DOMAIN: "duel.example.org" });
    expect(Object.keys(all).sort()).toEqual(["game-1", "game-2", "postgres", "proxy", "redis"]);
    expect(Object.keys(all).filter((name) => all[name].ports)).toEqual(["proxy"]);
    expect(all.proxy.environment).toEqual({
      DOMAIN: "duel.example.org",
      GAME_SERVERS: "game-1:2567 game-2:2567",
    });
    expect(settingsOf(all["game-2"])).toMatchObject({
      PUBLIC_URL: "https://duel.example.org/",
      REDIS_URL: "redis://redis:6379",
      DATABASE_URL: "postgres://hedgerow@postgres/hedgerow",
    });
  });

  test("a password with punctuation, and a content folder by its bare name, arrive as given", () => {
    const POSTGRES_PASSWORD = "a/b#c@d%e+f=";
    const all = services(["--profile", "cluster"], { POSTGRES_PASSWORD, CONTENT_DIR: "house" });
    const { environment, volumes } = all["game-1"];
    expect([environment.PGPASSWORD, all.postgres.environment.POSTGRES_PASSWORD]).toEqual([
      POSTGRES_PASSWORD,
      POSTGRES_PASSWORD,
    ]);
    expect(volumes).toMatchObject([{ type: "bind", source: `${repoRoot}/house` }]);
  });

  test.each([
    [{}, 120, "2m30s"],
    [{ DRAIN_SECONDS: "600" }, 600, "10m30s"],
  ])("compose waits longer than the drain (%o)", (env, seconds, grace) => {
    const { game } = services([], env);
    expect([settingsOf(game).DRAIN_SECONDS, game.stop_grace_period]).toEqual([seconds, grace]);
  });
});
