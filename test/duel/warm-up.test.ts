import { expect, test } from "vitest";
import { guestBot, hostBot } from "../../testkit/fencing.ts";
import { until } from "../../testkit/server.ts";
import { serverForTest } from "../../testkit/test-server.ts";

test("a server that goes down in a warm-up keeps no bout, and the invitation outlives it", async () => {
  const server = await serverForTest();
  const { room } = await hostBot(server.url, { newcomer: false });
  const closed = new Promise((resolve) => room.onLeave(resolve));
  await guestBot(server.url, room.roomId, { newcomer: true });
  await until("the warm-up", () => room.state.warmUp);
  expect(await server.kill("SIGTERM")).toBe(0);
  expect([await closed, room.state.stage, room.state.replayStatus]).toEqual([4001, "waiting", ""]);

  await server.restart();
  const back = await guestBot(server.url, room.roomId, { newcomer: false });
  await guestBot(server.url, room.roomId, { newcomer: true });
  await until("another warm-up", () => back.room.state.warmUp);
  back.room.send("begin");
  await until("the bout", () => !back.room.state.warmUp);
  expect(back.room.state.stage).toBe("fencing");
});
