import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { version } from "../../package.json";
import { distDir, startServer, until } from "../../testkit/server.ts";
import { matchmake, socketUrl } from "./bouts.ts";

let server;
beforeAll(async () => {
  server = await startServer({ PUBLIC_URL: "https://example.org:8443/duel" });
});
afterAll(() => server.stop());

const get = (path, headers = {}) => fetch(server.url + path, { headers });
const script = () =>
  `/assets/${readdirSync(join(distDir, "client/assets")).find((name) => name.endsWith(".js"))}`;

test("the page is compressed and checked on every load, so that one reload brings a new version", async () => {
  const page = await get("/");
  expect(page.headers.get("content-encoding")).toBe("gzip");
  expect(page.headers.get("cache-control")).toBe("no-cache");
  const again = await get("/", { "If-None-Match": page.headers.get("etag"), "Cache-Control": "max-age=0" });
  expect(again.status).toBe(304);
});

test.each([
  ["br, gzip", "br"],
  ["gzip", "gzip"],
  ["identity", null],
])("a hashed file asked for as %s comes as %s, to be kept for good", async (accepted, encoding) => {
  const response = await get(script(), { "Accept-Encoding": accepted });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "cache-control": "public, max-age=31536000, immutable",
    "content-type": "text/javascript",
    vary: "Accept-Encoding",
  });
  expect(response.headers.get("content-encoding")).toBe(encoding);
  expect(await response.text()).toBe(readFileSync(join(distDir, "client", script()), "utf8"));
});

test("a file of an older version is a 404 that no cache keeps", async () => {
  const response = await get("/assets/index-0ld0ld0l.js");
  expect([response.status, response.headers.get("cache-control")]).toEqual([404, "no-store"]);
});

test("odd paths and ranges get an answer, and nothing outside the client's folder", async () => {
  expect((await get("/%E0%A4%A")).status).toBe(400);
  expect((await get("/..%2Fserver%2Fmain.js")).status).toBe(404);
  expect((await get(script(), { Range: "bytes=9-3" })).status).toBe(200);
});

test("the security policy allows nothing inline and nothing from elsewhere", async () => {
  const policy = (await get("/")).headers.get("content-security-policy");
  expect(policy.split(";")).toEqual(
    expect.arrayContaining([
      "default-src 'none'",
      "script-src 'self'",
      "style-src 'self'",
      "connect-src 'self'",
    ]),
  );
  expect(policy).not.toMatch(/unsafe|\*|https?:/);
});

test("a link preview's picture has an absolute address, at which it is served", async () => {
  const [, picture] = /property="og:image"\s+content="https:\/\/example\.org:8443\/duel(\/[^"]+)"/.exec(
    await (await get("/")).text(),
  );
  expect((await get(picture)).headers.get("content-type")).toMatch(/^image\//);
});

test("health and metrics report on the process", async () => {
  expect(await (await get("/healthz")).json()).toEqual({ status: "ok" });
  expect(await server.metric("hedgerow_rooms")).toBe(0);
  await matchmake(server.url, "create/duel");
  expect(await server.metric("hedgerow_rooms")).toBe(1);
  expect(await server.metric("process_resident_memory_bytes")).toBeGreaterThan(1e6);
});

test("the log names the version and the data folder", () => {
  expect(server.logs().find(({ msg }) => msg === "listening")).toMatchObject({
    version,
    dataDir: server.dataDir,
  });
});

test("metrics are hidden from whatever has no token, through a proxy too", async () => {
  expect((await get("/metrics", { "X-Forwarded-For": "192.0.2.1" })).status).toBe(401);
});

const warnings = (words) => server.logs().filter(({ level, msg }) => level === "warn" && words.test(msg));

test("a proxy that is not trusted, and one that drops the upgrade, are each named once with the mend", async () => {
  const seat = await matchmake(server.url, "create/duel");
  for (const last of [1, 2, 3]) await get("/", { "X-Forwarded-For": `192.0.2.${last}` });
  for (const _ of [1, 2, 3]) expect((await get(socketUrl("", seat))).status).toBe(426);
  await until("the hint", () => warnings(/Upgrade/).length);
  expect(warnings(/set TRUSTED_PROXIES=127\.0\.0\.1$/)).toHaveLength(1);
  expect(warnings(/pass on the Upgrade and Connection headers/)).toHaveLength(1);
  expect(server.output()).not.toContain(seat.sessionId);
});

test.each([
  ["create/duel", "{", 400, /JSON/],
  ["create/duel", "[]", 400, /must be a JSON object/],
  ["create/duel", { name: "x".repeat(5000) }, 413, /too large/],
  ["create/croquet", {}, 520, /croquet/],
  ["disconnectAll/duel", {}, 520, /invalid method/],
])("a bad request to %s is refused with its cause (%#)", async (path, body, status, words) => {
  expect(await matchmake(server.url, path, body)).toEqual({
    status,
    code: status,
    error: expect.stringMatching(words),
  });
});

const oddWord = fc.oneof(
  fc.constantFrom("__proto__", "constructor", "toString", "%", "%00", "%ff", "A".repeat(22), "9".repeat(30)),
  fc.string({ unit: "grapheme", minLength: 1 }).map(encodeURIComponent),
);

test("any path, query and identity gets a refusal or an answer", async () => {
  const route = fc.constantFrom(
    "",
    "assets/",
    "api/rooms/",
    "api/replays/",
    "api/record/bouts/",
    "api/record/bouts?before=",
  );
  const identity = fc.stringMatching(/^[\w-]{12,20}$/);
  const property = fc.asyncProperty(
    fc.constantFrom("GET", "DELETE"),
    route,
    oddWord,
    identity,
    async (method, path, word, secret) => {
      const response = await fetch(`${server.url}/${path}${word}`, {
        method,
        headers: { "X-Hedgerow-Identity": secret },
      });
      expect([200, 400, 401, 404, ...(path === "api/rooms/" ? [429] : [])], await response.text()).toContain(
        response.status,
      );
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("any matchmaking request gets a seat, or a refusal that is not a crash's own words", async () => {
  const { roomId } = await matchmake(server.url, "create/duel");
  const method = fc.constantFrom("create", "join", "joinOrCreate", "joinById", "reconnect");
  const room = fc.oneof(fc.constantFrom("duel", "quick", "yard", roomId), oddWord);
  const key = fc.constantFrom("name", "neighbour", "key", "identity", "protocol", "reconnectionToken");
  const options = fc.dictionary(
    key,
    fc.oneof(fc.jsonValue({ maxDepth: 2 }), oddWord, fc.constant({ toString: 1 })),
    { maxKeys: 2 },
  );
  const property = fc.asyncProperty(method, room, options, async (verb, target, body) => {
    const { status, error = "" } = await matchmake(server.url, `${verb}/${target}`, body);
    expect(status, error).not.toBe(500);
    expect(error).not.toMatch(/Cannot (read|convert)|is not (a function|a constructor|iterable)|undefined/);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("none of that was an error of the server's", () => {
  expect(server.logs().filter(({ level }) => level === "error")).toEqual([]);
});
