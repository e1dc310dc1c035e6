import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { DESKTOP } from "../../testkit/browser.ts";
import { brawl, busyExchange, close, pageOn, type Rig, readStage, untilFencing, warmUp } from "./bout.ts";

const BARE_SECONDS = 3;

/** A full-window canvas at up to two pixels to one, filled afresh on every frame. */
const BARE_CANVAS = `{
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const ratio = Math.min(2, devicePixelRatio);
  Object.assign(canvas, { width: innerWidth * ratio, height: innerHeight * ratio });
  canvas.style = "position:fixed;inset:0;width:100%;height:100%";
  const ctx = canvas.getContext("2d", { alpha: false });
  const draw = (nowMs) => {
    ctx.fillStyle = "hsl(" + (nowMs % 360) + " 50% 50%)";
    ctx.fillRect(0, 0, canvas.width, canvas.height);
    requestAnimationFrame(draw);
  };
  draw(0);
}`;

/** Notes the time of every animation frame, until the function that it gives is called. */
async function timeFrames(page: Page): Promise<() => Promise<number[]>> {
  const times = await page.evaluateHandle<number[]>(`{
    const times = [];
    const note = () => times.push(performance.now()) && requestAnimationFrame(note);
    requestAnimationFrame(note);
    times;
  }`);
  return () => times.jsonValue();
}

/** The processor time that all the browser's processes have used. */
async function processorMs(browser: Browser): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
}

async function rateDuring(page: Page, browser: Browser, work: () => Promise<unknown>) {
  const before = await processorMs(browser);
  const read = await timeFrames(page);
  await work();
  const times = await read();
  const usedMs = (await processorMs(browser)) - before;
  const seconds = ((times.at(-1) ?? 0) - (times[0] ?? 0)) / 1000;
  return { framesPerSecond: (times.length - 1) / seconds, processorMsPerFrame: usedMs / times.length };
}

/** The frame rate in a busy exchange and of a bare canvas, with the page's thread `slowdown` times slower. */
export async function measureRate(rig: Rig, screen: BrowserContextOptions, slowdown = 1) {
  const page = await pageOn(rig, screen);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.setContent(`<!doctype html><meta name="viewport" content="width=device-width"><body>`);
  await page.evaluate(BARE_CANVAS);
  await sleep(500);
  const bare = await rateDuring(page, rig.browser, () => sleep(BARE_SECONDS * 1000));

  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await warmUp(page, rig);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const game = await rateDuring(page, rig.browser, () => busyExchange(page, rig));
  const { quality } = await readStage(page);
  await close(page);
  return { bare, game, quality };
}

/** The longest wait between two frames, from a click on the front page to the result of a bout in another garden. */
export async function measureStall(rig: Rig) {
  const page = await pageOn(rig, DESKTOP);
  await page.goto(rig.url);
  await page.waitForSelector(".stage.lit");
  const read = await timeFrames(page);
  await page.locator(`a[href="#/neighbours"]`).first().click();
  await page.locator(`a[href="#/call/ashcombe"]`).click();
  await untilFencing(page);
  let isOver = false;
  const result = page.waitForSelector(".result", { timeout: 180_000 }).finally(() => {
    isOver = true;
  });
  await Promise.all([result, brawl(page, () => isOver)]);
  await sleep(1000);
  const times = await read();
  const { quality } = await readStage(page);
  await close(page);
  return { longestMs: Math.max(...times.map((ms, at) => ms - (times[at - 1] ?? ms))), quality };
}

/** The share of one core that the front page takes while its bout goes on, and once that has come to rest. */
export async function measureMenu(rig: Rig) {
  const page = await pageOn(rig, DESKTOP);
  await page.goto(rig.url);
  await page.waitForSelector(".stage.lit");
  async function coreShare(afterSeconds: number): Promise<number> {
    await sleep(afterSeconds * 1000);
    const before = await processorMs(rig.browser);
    await sleep(5000);
    return ((await processorMs(rig.browser)) - before) / 5000;
  }
  const shares = { lively: await coreShare(5), resting: await coreShare(23) };
  await close(page);
  return shares;
}
