import type { NeighbourKey } from "@hedgerow/shared/bots";
import type { Page } from "playwright-core";
import type { BoutView } from "../../packages/client/src/session/session.ts";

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
