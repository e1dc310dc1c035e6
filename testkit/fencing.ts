/** Ways to take part in a bout from outside: through a page's keyboard, or as a plain SDK client. */
import { Client, type Room } from "@colyseus/sdk";
import type { Page } from "playwright-core";
import type { BoutView } from "../packages/client/src/session/session.ts";

/** Waits until the bout that the page has drawn passes `check`, which runs in the page. */
export async function drawn(page: Page, check: (view: BoutView) => unknown): Promise<void> {
  // Not `waitForFunction`, whose text the content security policy would refuse to evaluate.
  await page.evaluate(`new Promise((resolve, reject) => {
    const deadline = performance.now() + 90000;
    const check = ${check};
    const look = () => {
      const view = document.querySelector(".bout .stage")?.view;
      if (view && check(view)) resolve();
      else if (performance.now() > deadline) reject(new Error("Never drawn: " + check + "\\n" + document.body.innerText));
      else setTimeout(look, 10);
    };
    look();
  })`);
}

export const viewOf = (page: Page): Promise<BoutView> =>
  page.evaluate(`document.querySelector(".bout .stage").view`);

/** Walks in and sweeps, until the touch is given. A sweep lands at any short gap, so a slow machine does no harm. */
export async function scoreTouch(page: Page): Promise<BoutView> {
  await drawn(page, (view) => view.mySeat && view.state === "fence");
  let view = await viewOf(page);
  const seat = view.mySeat ?? "player";
  const before = view[seat].touches;
  const forward = seat === "player" ? "KeyD" : "KeyA";
  await page.keyboard.down(forward);
  while (view[seat].touches === before && !view.winner) {
    if (view.rival.x - view.player.x < 2.3 && view[seat].phase === "guard") await page.keyboard.press("KeyK");
    await page.waitForTimeout(60);
    view = await viewOf(page);
  }
  await page.keyboard.up(forward);
  return view;
}

export async function winBout(page: Page): Promise<BoutView> {
  let view = await scoreTouch(page);
  while (!view.winner) view = await scoreTouch(page);
  return view;
}

interface Mirror {
  state: string;
  stage: string;
  line: number;
  player: { x: number; touches: number; taken: boolean; name: string };
  rival: Mirror["player"];
}

/** Stands still, unless told to press on. */
export function bot(room: Room<unknown, Mirror>) {
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  let timer: NodeJS.Timeout | undefined;
  function rest(): void {
    clearInterval(timer);
    if (room.connection.isOpen) room.send("intent", { move: 0 });
  }
  room.onLeave(() => clearInterval(timer));
  return {
    room,
    rest,
    attack(): void {
      timer = setInterval(() => {
        const { player, rival } = room.state;
        room.send("intent", rival.x - player.x < 2.3 ? { move: 1, commit: "sweep" } : { move: 1 });
      }, 100);
    },
  };
}

export const hostBot = async (url: string, options: object = {}) =>
  bot(await new Client(url).create("duel", options));

export const guestBot = async (url: string, code: string, options: object = {}) =>
  bot(await new Client(url).joinById(code, options));
