import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { describeSettings, readSettings } from "../../packages/server/src/base/settings.ts";
import { launch, removeFolder } from "../../testkit/processes.ts";
import { findProgram, lacks } from "../../testkit/programs.ts";
import { mainFile, repoRoot, runCommand } from "../../testkit/server.ts";
import { fixtureDataDir } from "../archive/fixtures.ts";
import { cloneWith, environmentOf, handedOn, projectOf, standIns } from "./compose.ts";

const DOMAIN = "duel.example.org";
const CLUSTER = ["game-1", "game-2", "postgres", "proxy", "redis"];
const single = (dotEnv) => projectOf(cloneWith(dotEnv));
const cluster = (dotEnv) => projectOf(cloneWith({ DOMAIN, ...dotEnv }), ["--profile", "cluster"]);
const namesOf = ({ services }) => Object.keys(services).sort();

/** The server's own reading of what compose would hand it. The content folder exists only in the container. */
const settingsOf = ({ environment }) => readSettings({ ...environment, CONTENT_DIR: repoRoot });

describe.skipIf(lacks("the compose file", "docker-compose"))("docker-compose.yml", () => {
  test("plain, it is one container with a data volume and the content folder", () => {
    const clone = cloneWith();
    const { game, ...others } = projectOf(clone).services;
    expect(others).toEqual({});
    expect(game.ports).toEqual([{ mode: "ingress", protocol: "tcp", published: "2567", target: 2567 }]);
    expect(game.volumes).toMatchObject([
      { type: "volume", target: "/data" },
      { type: "bind", source: `${clone}/content`, target: game.environment.CONTENT_DIR, read_only: true },
    ]);
    expect(settingsOf(game)).toEqual(settingsOf({ environment: {} }));
  });

  test("the cluster is two processes, of which only the proxy is public", () => {
    const project = projectOf(cloneWith(), ["--profile", "cluster"], { DOMAIN });
    const all = project.services;
    expect(namesOf(project)).toEqual(CLUSTER);
    expect(CLUSTER.filter((name) => all[name].ports)).toEqual(["proxy"]);
    expect(all.proxy.environment).toEqual({ DOMAIN, GAME_SERVERS: "game-1:2567 game-2:2567" });
    expect(settingsOf(all["game-2"])).toMatchObject({
      PUBLIC_URL: "https://duel.example.org/",
      REDIS_URL: "redis://redis:6379",
      DATABASE_URL: "postgres://hedgerow@postgres/hedgerow",
      PEER_HOST: "game-2",
    });
  });

  test("both commands work under somebody else's COMPOSE_PROFILES", () => {
    const env = { COMPOSE_PROFILES: "debug" };
    expect(namesOf(projectOf(cloneWith(), [], env))).toEqual(["game"]);
    expect(namesOf(projectOf(cloneWith(), ["--profile", "cluster"], { ...env, DOMAIN }))).toEqual(CLUSTER);
  });

  test("with the hosting page's .env, a plain command such as `down` means the cluster", () => {
    const clone = cloneWith();
    const [, dotEnv] = /```dotenv\n([^`]+)```/.exec(readFileSync(join(repoRoot, "docs/hosting.md"), "utf8"));
    writeFileSync(join(clone, ".env"), dotEnv);
    expect(namesOf(projectOf(clone))).toEqual(CLUSTER);
  });

  test("the cluster's profile alone reaches every service, so `down` with it stops either layout", () => {
    expect(namesOf(projectOf(cloneWith(), ["--profile", "cluster"]))).toEqual(["game", ...CLUSTER]);
  });

  test("the hosting page's override publishes telnet where HOST says", () => {
    const [, override] = /```yaml\n([^`]+)```/.exec(readFileSync(join(repoRoot, "docs/hosting.md"), "utf8"));
    for (const dotEnv of [{}, { HOST: "127.0.0.1" }]) {
      const clone = cloneWith(dotEnv);
      writeFileSync(join(clone, "docker-compose.override.yml"), override);
      const { ports } = projectOf(clone).services.game;
      expect(ports.map(({ host_ip, target }) => [host_ip, target])).toEqual([
        [dotEnv.HOST, 2567],
        [dotEnv.HOST, 4000],
      ]);
    }
  });

  test("two clones share no name or volume, and the first release's volumes answer to its name", () => {
    const volumesOf = ({ volumes }) => Object.values(volumes).map(({ name }) => name);
    const [club, school] = ["club", "school"].map((folder) => projectOf(cloneWith({}, folder)));
    expect([club.name, ...volumesOf(club)]).toEqual(["club", "club_data"]);
    expect([school.name, ...volumesOf(school)]).toEqual(["school", "school_data"]);
    expect(volumesOf(cluster({ COMPOSE_PROJECT_NAME: "hedgerow" }))).toEqual(
      expect.arrayContaining(["hedgerow_data", "hedgerow_postgres", "hedgerow_certificates"]),
    );
  });

  test("every process has the one data volume, for results that wait and history that would be hidden", () => {
    const { services } = cluster();
    for (const { volumes } of [single().services.game, services["game-1"], services["game-2"]])
      expect(volumes[0]).toMatchObject({ source: "data", target: "/data" });
  });

  test("HOST, PORT and DATABASE_URL in .env are honoured in both layouts", () => {
    const dotEnv = {
      HOST: "127.0.0.1",
      PORT: "8080",
      DATABASE_URL: "postgres://me:secret@db.example.org/club",
    };
    const { game } = single(dotEnv).services;
    const { proxy, "game-1": first } = cluster(dotEnv).services;
    const published = [...game.ports, ...proxy.ports].map((port) => `${port.host_ip}:${port.published}`);
    expect(published).toEqual(["127.0.0.1:8080", "127.0.0.1:80", "127.0.0.1:443"]);
    for (const service of [game, first])
      expect(settingsOf(service)).toMatchObject({ DATABASE_URL: dotEnv.DATABASE_URL, HOST: undefined });
  });

  test("every other setting of the server is passed on", () => {
    const decidedByCompose = ["PORT", "HOST", "DATA_DIR", "CONTENT_DIR", "REDIS_URL", "PEER_HOST"];
    const names = describeSettings().match(/(?<=^ {2})[A-Z_]+/gm);
    const dotEnv = Object.fromEntries(
      names.filter((name) => !decidedByCompose.includes(name)).map((name) => [name, "7"]),
    );
    const { PUBLIC_URL, TRUSTED_PROXIES, ...forCluster } = dotEnv;
    expect(dotEnv).toHaveProperty("LOG_LEVEL");
    expect(single(dotEnv).services.game.environment).toMatchObject(dotEnv);
    expect(cluster(dotEnv).services["game-1"].environment).toMatchObject(forCluster);
  });

  test("the stores are on a closed network that the proxy is not on, and visitors keep their IPv6 address", () => {
    const { services, networks } = cluster();
    const on = (network) => CLUSTER.filter((name) => network in services[name].networks);
    expect(on("stores")).toEqual(["game-1", "game-2", "postgres", "redis"]);
    expect(on("default")).toEqual(["game-1", "game-2", "proxy"]);
    expect(networks).toMatchObject({ stores: { internal: true }, default: { enable_ipv6: true } });
    expect(single().networks.default.enable_ipv6).toBe(true);
    expect(single({ IPV6: "false" }).networks.default.enable_ipv6).toBe(false);
  });

  test("PostgreSQL is given minutes for its first start", () => {
    expect(cluster().services.postgres.healthcheck.start_period).toBe("10m0s");
  });

  test("a content folder by its bare name arrives as given", () => {
    const clone = cloneWith({ DOMAIN, CONTENT_DIR: "house" });
    const { volumes } = projectOf(clone, ["--profile", "cluster"]).services["game-1"];
    expect(volumes).toContainEqual(expect.objectContaining({ type: "bind", source: `${clone}/house` }));
  });

  test.each([
    [{}, 120, "2m30s"],
    [{ DRAIN_SECONDS: "600" }, 600, "10m30s"],
  ])("compose waits longer than the drain (%o)", (env, seconds, grace) => {
    const { game } = single(env).services;
    expect([settingsOf(game).DRAIN_SECONDS, game.stop_grace_period]).toEqual([seconds, grace]);
  });

  test("a clone's content that is closed to the server gives way to the image's copy; a host's own does not", () => {
    const contentDirOf = (dotEnv, mode) => {
      const clone = cloneWith(dotEnv);
      const CONTENT_DIR = join(clone, "content");
      writeFileSync(join(CONTENT_DIR, "tuning.json"), "{}");
      chmodSync(join(CONTENT_DIR, "tuning.json"), mode);
      const { environment } = projectOf(clone).services.game;
      return handedOn(clone, { ...environment, CONTENT_DIR }).CONTENT_DIR;
    };
    expect(contentDirOf({}, 0o644)).toMatch(/content$/);
    expect(contentDirOf({}, 0o000)).toBeUndefined();
    expect(contentDirOf({ CONTENT_DIR: "content" }, 0o000)).toMatch(/content$/);
  });
});

describe.skipIf(lacks("the backup script", "git"))("deploy/backup.sh", () => {
  /** The container's /tmp is a folder of the clone. FAULT makes one step fail as it would. */
  const docker = `inside() { echo "container\${1#*/tmp}"; }
    case "$* $FAULT" in
      "compose exec -T game hedgerow backup "*stopped) exit 1 ;;
      "compose exec -T game hedgerow backup "*) exec "$NODE" "$MAIN" backup "$(inside "$7")" ;;
      "compose cp game:"*full) head -c 99 "$(inside "$3")" > "$4"; exit 1 ;;
      "compose cp game:"*interrupted) head -c 99 "$(inside "$3")" > "$4"; kill -TERM $PPID ;;
      "compose cp game:"*) cp "$(inside "$3")" "$4" ;;
      "compose exec -T game rm -f "*) rm -f "$(inside "$7")" ;;
      *) exit 2 ;;
    esac`;

  test("adds a whole, private copy that git ignores, or leaves everything as it was", async () => {
    const [clone, DATA_DIR] = [cloneWith(), fixtureDataDir()];
    onTestFinished(() => removeFolder(DATA_DIR));
    mkdirSync(join(clone, "container"));
    const env = { PATH: standIns(clone, { docker }), NODE: process.execPath, MAIN: mainFile, DATA_DIR };
    const backUp = (FAULT = "") =>
      spawnSync("sh", ["deploy/backup.sh"], { cwd: clone, env: { ...env, FAULT }, encoding: "utf8" });
    const files = () =>
      ["backups", "container"].flatMap((folder) =>
        readdirSync(join(clone, folder)).map((name) => `${folder}/${name}`),
      );

    const first = backUp().stdout.trim();
    const bytes = readFileSync(join(clone, first), "hex");
    for (const fault of ["stopped", "full", "interrupted"]) {
      expect(backUp(fault), fault).toMatchObject({ status: 1, stdout: "" });
      expect(files(), fault).toEqual([first]);
    }
    const second = backUp();
    expect(second.status).toBe(0);
    expect(files().sort()).toEqual([first, second.stdout.trim()].sort());
    expect(readFileSync(join(clone, first), "hex")).toBe(bytes);
    expect(statSync(join(clone, first)).mode & 0o777).toBe(0o600);
    expect((await runCommand(["restore", join(clone, first)], { DATA_DIR })).output).toContain(
      "holds 3 bouts",
    );

    copyFileSync(join(repoRoot, ".gitignore"), join(clone, ".gitignore"));
    execFileSync("git", ["init", "-q"], { cwd: clone });
    expect(execFileSync("git", ["check-ignore", first, "copy.db"], { cwd: clone, encoding: "utf8" })).toBe(
      `${first}\ncopy.db\n`,
    );
  });
});

describe.skipIf(lacks("the compose file under Podman", "podman-compose"))("podman-compose", () => {
  /** The containers that `up` asks of a stand-in for Podman, by service. */
  function up(clone, profile, services) {
    const podman = `case $1 in
      --version) echo podman version 5.0.0 ;;
      ps) case "$*" in *json*) echo [] ;; esac ;;
      run | create) printf '%s\\n' "$@" "" >> calls ;;
    esac`;
    const env = { PATH: standIns(clone, { podman }) };
    const run = (...args) =>
      execFileSync(findProgram("podman-compose"), args, { cwd: clone, env, stdio: "pipe" });
    // Before 1.1 it knows no profiles, and the services must be named.
    if (run("--help").includes("--profile")) run(...profile, "up", "-d");
    else run("up", "-d", ...services);
    const calls = readFileSync(join(clone, "calls"), "utf8").trim().split("\n\n");
    return Object.fromEntries(
      calls.map((call) => {
        const words = call.split("\n");
        const after = (flag) => words.filter((_, at) => words[at - 1] === flag);
        const container = {
          environment: environmentOf(after("-e")),
          ports: after("-p"),
          volumes: after("-v"),
        };
        return [/compose\.service=(.*)/.exec(call)[1], container];
      }),
    );
  }

  test("starts the single container, with the host's settings and the defaults for the rest", () => {
    const clone = cloneWith({ HOST: "127.0.0.1", MAX_ROOMS: "9" });
    const { game, ...others } = up(clone, [], ["game"]);
    expect(others).toEqual({});
    expect(game.ports).toEqual(["127.0.0.1:2567:2567"]);
    expect(game.volumes).toContainEqual(expect.stringMatching(/(\.|assizes)\/content:\/content:ro$/));
    expect(settingsOf({ environment: handedOn(clone, game.environment) })).toEqual(
      settingsOf({ environment: { MAX_ROOMS: "9" } }),
    );
  });

  test("starts the cluster", () => {
    const clone = cloneWith({ DOMAIN });
    const all = up(clone, ["--profile", "cluster"], ["game-1", "game-2"]);
    expect(Object.keys(all)).toEqual(expect.arrayContaining(CLUSTER));
    expect(all.proxy.ports).toEqual(["0.0.0.0:80:80", "0.0.0.0:443:443"]);
    expect(all.postgres.environment.CHOSEN_PASSWORD).toBe("none");
    for (const store of ["postgres", "redis"]) writeFileSync(join(clone, store), `${store}-secret`);
    expect(handedOn(clone, { ...all["game-1"].environment, PASSWORDS_DIR: clone })).toMatchObject({
      PUBLIC_URL: "https://duel.example.org/",
      DATABASE_URL: "postgres://hedgerow@postgres/hedgerow",
      PGPASSWORD: "postgres-secret",
      REDIS_URL: "redis://:redis-secret@redis:6379",
    });
  });

  test("starts the single container beside the cluster, where it serves nothing and stops when told", async () => {
    const clone = cloneWith({ DOMAIN });
    const env = { ...up(clone, [], ["game"]).game.environment, PATH: standIns(clone, { node: "exit 3" }) };
    const game = launch("sh", ["deploy/hedgerow.sh", "serve"], { cwd: clone, env });
    onTestFinished(() => game.signal("SIGTERM"));
    await game.printed(/DOMAIN is set/);
    expect(await game.signal("SIGTERM")).toBe(0);
  });
});
