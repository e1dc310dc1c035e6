/** What a phone does to a page, as trials that any layout of servers must pass. `port` is the site's, on loopback. */
import { expect } from "vitest";
import { drawn, guestBot, scoreTouch } from "./fencing.ts";
import { type Game, heading } from "./game.ts";
import { until } from "./server.ts";

/** In mid-bout, every connection dies unannounced, and new ones come from another address. */
export async function handOver(game: Game, port: number): Promise<void> {
  const proxy = await game.proxy({}, port);
  const { page, host } = await game.seated({ site: proxy.url });
  const before = await scoreTouch(page);
  const { sessionId } = host.room.state.rival;
  proxy.swallow();
  proxy.goOnline("127.0.0.2");
  await until("a new socket", () => host.room.state.rival.sessionId !== sessionId);
  await drawn(page, (view) => view.state === "fence" && !view.paused);
  const after = await scoreTouch(page);
  expect(after).toMatchObject({ mySeat: "rival", result: null, rival: { touches: 2 } });
  expect(after.exchanges[0]).toEqual(before.exchanges[0]);
}

/** The inviter's page is frozen, and then loses its sockets, while a friend accepts the link. */
export async function freezeWhileInviting(game: Game, port: number): Promise<void> {
  const proxy = await game.proxy({}, port);
  const page = await game.open("challenge", { site: proxy.url });
  const code = (await page.getByLabel("Invitation link").inputValue()).split("/").at(-1) ?? "";
  const { room } = await guestBot(`http://127.0.0.1:${port}`, code, { name: "Gerald", watch: true });
  await until("the inviter to be seen", () => room.state.player?.connected);

  const browser = await page.context().newCDPSession(page);
  // Chromium will not freeze a page that a test drives. A debugger's pause stops it as surely, and is the harder
  // case, since its worker runs on.
  await browser.send("Debugger.enable");
  await browser.send("Debugger.pause");
  await until("the inviter to count as away", () => !room.state.player.connected);
  proxy.goOffline();
  room.send("queue", true);
  await until("the friend to sit down", () => room.state.rival.taken);
  expect(room.state.stage).toBe("waiting");

  proxy.goOnline();
  await browser.send("Debugger.disable");
  await heading(page, "Rose Cottage v. Gerald").waitFor({ state: "attached" });
  expect(await scoreTouch(page)).toMatchObject({ mySeat: "player", player: { touches: 1 } });
  await room.leave();
}
