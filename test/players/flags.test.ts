import { Client } from "@colyseus/sdk";
import { Random } from "@hedgerow/shared/duel";
import { regularBot } from "@hedgerow/shared/lab";
import { expect, test } from "vitest";
import { scriptedParrier } from "../../testkit/cheats.ts";
import { SHORT_PAUSES } from "../../testkit/house-rules.ts";
import { runCommand, until } from "../../testkit/server.ts";
import { attend } from "../../testkit/socket-session.ts";
import { serverForTest } from "../../testkit/test-server.ts";
import { device } from "./api.ts";

/** Keeps well inside a thrust's measure, which a late frame may overshoot, and thrusts after a wait that nobody could guess. */
function thruster() {
  const random = new Random(1);
  let waitTicks = 30;
  return ({ state, player, rival }) => {
    if (state !== "fence" || player.phase !== "guard") return { move: 0 };
    const gap = rival.x - player.x;
    if (gap > 2.2) return { move: 1 };
    if (gap < 1.7) return { move: -1 };
    if (waitTicks-- > 0) return { move: 0 };
    waitTicks = random.between(15, 75);
    return { move: 0, commit: "thrust" };
  };
}

test("a script that parries on the first frame is flagged, and a bot with a person's reactions is not", async () => {
  const server = await serverForTest({ rules: SHORT_PAUSES });
  async function meet(name, bot) {
    const [attacker, defender] = [device(server, `Foe of ${name}`), device(server, name)];
    const options = ({ name, identity }) => ({ name, identity });
    const left = await attend(new Client(server.url), undefined, options(attacker), thruster());
    const right = await attend(new Client(server.url), left.room.roomId, options(defender), (view) =>
      bot.next(view),
    );
    return { left, right, id: (await defender.me()).id };
  }
  const script = await meet("Script", scriptedParrier("rival", { next: () => ({ move: 0 }) }));
  const honest = await meet("Honest", regularBot({ seat: "rival", seed: 1 }));
  const parries = () => script.right.view.exchanges.filter(({ verdict }) => verdict === "PARRIED").length;
  await until("the parries", () => parries() >= 14 || script.right.view.winner, 120_000);
  for (const { left, right } of [script, honest]) {
    await left.stop();
    await until("the bout to be stored", () => right.room.state.replayStatus === "kept");
    await right.stop();
  }

  const host = async (...args) =>
    JSON.parse((await runCommand([...args, "--json"], { DATA_DIR: server.dataDir })).output);
  const { flags } = await host("flags");
  expect(flags).toMatchObject([
    { id: script.id, flag: expect.stringMatching(/parries left within \d+ ms of the attack's arrival/) },
  ]);
  const { flag, evidence } = await host("player", honest.id);
  expect(flag).toBeFalsy();
  expect(evidence).toMatchObject([{ signs: { pingMs: expect.any(Number), echoMs: expect.any(Number) } }]);
});
