import { expect, test } from "vitest";
import { SimulatedRoom } from "../../testkit/simulated-room.ts";

/** Where a fencer who walks from the allez is drawn, less the way that it has truly walked by that frame. */
function drawnStart(frameRate) {
  const room = new SimulatedRoom({ seed: 1 });
  const { view } = room.join({ rttMs: 20, frameRate, hands: () => ({ move: 1 }) });
  room.join({ rttMs: 20 });
  room.time.run(10_000, () => view.state === "fence" && view.stateTicks > 40);
  return view.player.x - (view.stateTicks * view.rules.WALK_SPEED) / 60;
}

test.for([
  [144, 0],
  [30, 0.04],
  [10, 0.04],
])("at %i frames a second, a walker is drawn %d m further on than at 60", ([frameRate, metres]) => {
  expect(drawnStart(frameRate) - drawnStart(60)).toBeCloseTo(metres, 2);
});
