import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { freePort, until } from "../../testkit/processes.ts";
import { lacks } from "../../testkit/programs.ts";
import { startCaddy } from "./caddy.ts";

describe.skipIf(lacks("the shipped proxy", "caddy"))(
  "the shipped proxy, before two versions of the game",
  () => {
    let versions, caddy, site;

    beforeAll(async () => {
      versions = ["old", "new"].map((version) =>
        createServer((request, response) => {
          if (request.url.includes("SECRET")) response.destroy();
          else response.end(version);
        }).listen(0, "127.0.0.1"),
      );
      await Promise.all(versions.map((server) => once(server, "listening")));
      site = `http://127.0.0.1:${await freePort()}`;
      const GAME_SERVERS = versions.map((server) => `127.0.0.1:${server.address().port}`).join(" ");
      caddy = await startCaddy({ env: { DOMAIN: site, GAME_SERVERS } }, ["debug"]);
    });

    afterAll(async () => {
      await caddy?.stop();
      for (const server of versions) server.close();
    });

    test("gives a visitor the page and its scripts from the same one", async () => {
      const answers = new Set();
      for (const path of ["", "assets/a.js", "assets/b.js", "assets/c.css"])
        answers.add(await (await fetch(`${site}/${path}`)).text());
      expect([["old"], ["new"]]).toContainEqual([...answers]);
    });

    test("even when debugging, logs a failed request without its replay, seat or identity", async () => {
      const request = { method: "DELETE", headers: { "X-Hedgerow-Identity": "SECRET" } };
      expect((await fetch(`${site}/api/record/bouts/SECRET?sessionId=SECRET`, request)).status).toBe(502);
      await until("the log", () => caddy.output().includes('"status":502'));
      expect(caddy.output()).not.toContain("SECRET");
    });
  },
);
