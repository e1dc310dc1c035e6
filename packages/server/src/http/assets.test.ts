import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { assets } from "./assets.ts";

test("a rebuild under a running server changes nothing that it serves", async () => {
  const folder = mkdtempSync(join(tmpdir(), "hedgerow-assets-"));
  const files = { "index.html": "<p>old", "assets/old.js": "old();", "icon.svg": "<svg>old</svg>" };
  mkdirSync(join(folder, "assets"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const server = express().use(assets(folder)).listen(0, "127.0.0.1");
  onTestFinished(() => {
    server.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  });
  await once(server, "listening");

  rmSync(join(folder, "assets"), { recursive: true });
  for (const name of ["index.html", "icon.svg"]) writeFileSync(join(folder, name), "new");
  for (const [name, text] of Object.entries(files))
    expect(await (await fetch(`http://127.0.0.1:${server.address().port}/${name}`)).text()).toBe(text);
});
