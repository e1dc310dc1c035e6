import { setTimeout as sleep } from "node:timers/promises";
import type { NeighbourKey } from "@hedgerow/shared/bots";
import { Random } from "@hedgerow/shared/duel";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import type { Settings } from "../../packages/client/src/platform/settings.ts";
import type { BoutView } from "../../packages/client/src/session/session.ts";
import { openPage, presetSettings, type TestPage } from "../../testkit/browser.ts";

/** The page's stage, which keeps the view that it last drew. */
export type Boards = HTMLElement & { view?: BoutView };

export async function untilFencing(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const view = document.querySelector<Boards>(".stage.lit")?.view;
    return view?.mySeat && view.state !== "salute" && view.state !== "over";
  });
}

/** Starts a bout against a neighbour from any screen, and waits for the allez. */
export async function callOn(page: Page, neighbour: NeighbourKey): Promise<void> {
  await page.evaluate((key) => location.assign(`#/call/${key}`), neighbour);
  await untilFencing(page);
}

const STROKE_KEYS = ["KeyJ", "KeyJ", "KeyK", "KeyL", "Space", "Space"];

/** Walks in and strikes or parries as fast as the rules allow, until `isDone`. */
export async function brawl(page: Page, isDone: () => boolean): Promise<void> {
  const random = new Random(1);
  for (; !isDone(); await sleep(120)) {
    await page.keyboard.down("KeyD");
    await page.keyboard.press(STROKE_KEYS[Math.floor(random.next() * STROKE_KEYS.length)] ?? "KeyJ");
  }
}

function brawlFor(page: Page, seconds: number): Promise<void> {
  const endMs = performance.now() + seconds * 1000;
  return brawl(page, () => performance.now() > endMs);
}

/** What a measurement is made on. `url` must serve house rules that suit it. */
export interface Rig {
  browser: Browser;
  url: string;
  seconds: number;
  quality: Settings["quality"];
}

/** A page with nothing loaded yet, whose Settings hold the rig's quality. */
export async function pageOn({ browser, quality }: Rig, screen: BrowserContextOptions): Promise<TestPage> {
  const page = await openPage(browser, undefined, screen);
  await presetSettings(page, { quality });
  return page;
}

export async function close(page: TestPage): Promise<void> {
  await page.context().close();
  if (page.errors.length > 0) throw new Error(page.errors.join("\n"));
}

const WARM_UP_SECONDS = 5;

/** Starts a bout against Ashcombe, and fences until the compiler and the quality have settled. */
export async function warmUp(page: Page, { url }: Rig): Promise<void> {
  await page.goto(url);
  await callOn(page, "ashcombe");
  await brawlFor(page, WARM_UP_SECONDS);
}

export const readStage = (page: Page) =>
  page.evaluate(() => {
    const stage = document.querySelector<Boards>(".stage");
    return {
      quality: stage?.dataset.quality,
      attacks: stage?.view?.exchanges.length,
      isOver: !!stage?.view?.result,
    };
  });

/** Fences for the rig's time, and makes sure that the time was all fencing. */
export async function busyExchange(page: Page, { seconds }: Rig) {
  const before = await readStage(page);
  await brawlFor(page, seconds);
  const after = await readStage(page);
  if (after.isOver || after.attacks === before.attacks)
    throw new Error("The measurement holds no busy exchange.");
  return after;
}
