import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { DESKTOP, openPage } from "../../testkit/browser.ts";
import { distDir } from "../../testkit/server.ts";
import { callOn } from "./bout.ts";

export interface Bytes {
  /** The front page with its fonts, while every script that it does not name is held back. */
  frontPage: number;
  /** From an empty cache to the first allez against a neighbour. */
  firstBout: number;
  /** Every script, style sheet and font that any screen can ask for. */
  everything: number;
  /** The same for a browser that takes only gzip, as most do over plain HTTP. */
  everythingGzip: number;
}

async function everything(url: string, encoding: string): Promise<number> {
  const assets = readdirSync(join(distDir, "client/assets")).filter((name) => /\.(js|css|woff2)$/.test(name));
  let total = 0;
  for (const path of ["", ...assets.map((name) => `assets/${name}`)]) {
    const response = await fetch(`${url}/${path}`, { headers: { "accept-encoding": encoding } });
    if (!response.ok) throw new Error(`/${path} answered ${response.status}.`);
    const body = await response.arrayBuffer();
    total += Number(response.headers.get("content-length") ?? body.byteLength);
  }
  return total;
}

/** Counts what the browser receives over HTTP, headers included. */
export async function measureBytes(browser: Browser, url: string): Promise<Bytes> {
  const html = await (await fetch(url)).text();
  const page = await openPage(browser, undefined, DESKTOP);
  const devtools = await page.context().newCDPSession(page);
  let received = 0;
  devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    received += encodedDataLength;
  });
  await devtools.send("Network.enable");

  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const isLater = ({ pathname }: URL) => /\.(js|css)$/.test(pathname) && !html.includes(pathname.slice(1));
  await page.route(isLater, (route) => released.then(() => route.continue()));
  await page.goto(url, { waitUntil: "domcontentloaded" });
  await page.locator(".way-in").first().click({ trial: true });
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  const frontPage = received;

  release();
  await callOn(page, "pettifer");
  const firstBout = received;
  await page.context().close();
  return {
    frontPage,
    firstBout,
    everything: await everything(url, "br, gzip"),
    everythingGzip: await everything(url, "gzip"),
  };
}
