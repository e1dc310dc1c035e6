import { describe, expect, it } from "vitest";
import {
  clampX,
  LAWN_HALF,
  LEASH,
  LINE_LIMIT,
  MIN_GAP,
  POST_CHURN_MAX,
  postDrive,
  resetX,
  SIDE,
  STANCE,
  winner,
} from "../index.ts";

describe("how far a post moves the line", () => {
  it.each([
    ["the first post gains a whole step", 0, 0, 1.15],
    ["winning back lost lawn is slower", -3, 0, 1.15 * 0.65],
    ["roots resist half-way to the hedge", LINE_LIMIT / 2, 0, 1.15 * 0.85],
    ["and most at the hedge", LINE_LIMIT, 0, 1.15 * 0.4],
    ["but no more beyond it", LINE_LIMIT * 2, 0, 1.15 * 0.4],
    ["broken ground gives more", 0, 4, 1.15 * 1.2],
    ["up to a limit", 0, 1000, 1.15 * (1 + POST_CHURN_MAX)],
  ])("%s", (_, at, driven, metres) => {
    expect(postDrive(at, 1, 1, driven)).toBeCloseTo(metres, 12);
    expect(postDrive(-at, -1, 1, driven)).toBeCloseTo(metres, 12);
  });

  it("two posts are planted in turn, each on the ground that it finds", () => {
    const reclaimed = 1.15 * 1.1 * 0.65;
    const rooted = 1.15 * 1.15 * (1 - 0.6 * ((reclaimed - 0.5) / LINE_LIMIT) ** 2);
    expect(postDrive(-0.5, 1, 2, 2)).toBeCloseTo(reclaimed + rooted, 12);
  });
});

describe("the ground", () => {
  it("fencers salute either side of the line", () => {
    expect(resetX(1, SIDE.player)).toBeCloseTo(1 - STANCE, 12);
    expect(resetX(1, SIDE.rival)).toBeCloseTo(1 + STANCE, 12);
  });

  it.each([-1, 1])(
    "side %i is stopped by the foe, the leash and the lawn's end, and not by the line",
    (side) => {
      expect(clampX(-side * 2, 0, side, -side * 4)).toBe(-side * 2);
      expect(clampX(-side * 5, 0, side, -side * 4)).toBeCloseTo(-side * (4 - MIN_GAP), 12);
      expect(clampX(side * 99, side, side, 0)).toBeCloseTo(side * (1 + LEASH), 12);
      expect(clampX(side * 99, side * (LAWN_HALF - 1), side, 0)).toBe(side * LAWN_HALF);
    },
  );

  it("the bout is won when the line reaches a hedge", () => {
    const lines = [LINE_LIMIT, LINE_LIMIT - 0.001, 0, 0.001 - LINE_LIMIT, -LINE_LIMIT];
    expect(lines.map((line) => winner(line))).toEqual(["player", null, null, null, "rival"]);
  });
});
