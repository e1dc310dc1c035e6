import { regularBot } from "@hedgerow/shared/lab";
import { SimulatedRoom } from "../../testkit/simulated-room.ts";

export function botHands(seat, seed = 1) {
  const bot = regularBot({ seat, seed: seed * 2 + Number(seat === "rival") });
  return (view) => bot.next(view);
}

/** Two fencers in a simulated room, run up to the first allez on their screens. */
export function pair(player = {}, rival = {}, options = {}) {
  const room = new SimulatedRoom(options);
  const left = room.join({ name: "Left", key: "left".repeat(4), rttMs: 20, ...player });
  const right = room.join({ name: "Right", key: "right".repeat(4), rttMs: 20, ...rival });
  const { time, controller } = room;
  time.run(5000, () => left.view.state === "fence" && right.view.state === "fence");
  const runUntil = (done, ms = 600_000) => {
    if (!time.run(ms, done)) throw new Error(`Still not so after ${ms} ms: ${done}`);
  };
  return { room, time, controller, match: controller.referee.match, left, right, runUntil };
}

export const botPair = (player = {}, rival = {}, seed = 1) =>
  pair(
    { hands: botHands("player", seed), ...player },
    { hands: botHands("rival", seed), ...rival },
    { seed },
  );

/** With a spectator there, the room steps on every tick, and a test can watch each step. */
export function watchedPair(player = {}, rival = {}) {
  const made = pair(player, rival);
  made.room.join();
  made.time.run(100);
  return made;
}

/** Walks up to a foe who stands still, and sweeps him. */
export const sweeper = (view) => {
  if (!view.mySeat || view.state !== "fence") return { move: 0 };
  const isNear = view.rival.x - view.player.x < 2.2;
  return isNear && view[view.mySeat].phase === "guard"
    ? { move: 0, commit: "sweep" }
    : { move: isNear ? 0 : 1 };
};
