import { describe, expect, it } from "vitest";
import { BackdropPace } from "./backdrop-pace.ts";

const FENCING = { paused: false, state: "fence", stateTicks: 0 };
const SALUTING = { paused: false, state: "salute", stateTicks: 40 };

/** The times of the frames that are drawn before it rests. */
function drawnUntilRest(pace, view, fps, fromMs = 0) {
  const drawn = [];
  for (let nowMs = fromMs; nowMs < fromMs + 100_000; nowMs += 1000 / fps) {
    const turn = pace.turn(view, nowMs);
    if (turn === "rest") break;
    if (turn === "draw") drawn.push(nowMs);
  }
  return drawn;
}

describe("the bout behind the menus", () => {
  it.each([30, 60, 120])("is drawn 30 times a second on a screen of %i", (fps) => {
    const drawn = drawnUntilRest(new BackdropPace(), FENCING, fps);
    expect(drawn.filter((ms) => ms < 9990)).toHaveLength(300);
  });

  it.each([
    ["on a salute", SALUTING, 15],
    ["anyway, when no salute comes", FENCING, 30],
    ["at once under reduced motion", { ...FENCING, paused: true }, 1.2],
  ])("rests %s", (_, view, seconds) => {
    expect(drawnUntilRest(new BackdropPace(), view, 60).at(-1) / 1000).toBeCloseTo(seconds, 1);
  });

  it("draws again when it is stirred, however late the next frame comes", () => {
    const pace = new BackdropPace();
    drawnUntilRest(pace, SALUTING, 60);
    pace.stir(50_000);
    expect(pace.turn(SALUTING, 900_000)).toBe("draw");
  });
});
