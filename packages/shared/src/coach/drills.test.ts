import { describe, expect, it } from "vitest";
import { attentive, idler, masher, sit } from "../../../../testkit/pupils.ts";
import { DRILL_KEYS, DRILL_ROUNDS, Drill, pointsFor, prizeFor } from "./drills.ts";

function scores(key, pupilOf, brief = `drill:${key}`) {
  return Array.from({ length: 30 }, (_, seed) => {
    const drill = new Drill(key, seed);
    sit(drill, pupilOf(seed), () => brief);
    expect(drill.outcomes).toHaveLength(DRILL_ROUNDS);
    expect(drill.match.winner).toBeNull();
    return drill.score;
  });
}

describe.each(DRILL_KEYS)("the drill '%s'", (key) => {
  it("gives first prize to a bot with 300 ms reactions", () => {
    expect(new Set(scores(key, (seed) => attentive(seed, 18)).map(prizeFor))).toEqual(new Set([1]));
  });

  it("gives a prize to one with 400 ms reactions, four times in five", () => {
    expect(scores(key, (seed) => attentive(seed, 24)).filter(prizeFor).length).toBeGreaterThanOrEqual(24);
  });

  it("gives nothing for standing still, and no prize for mashing", () => {
    expect(Math.max(...scores(key, () => idler))).toBe(0);
    for (const polite of [false, true])
      expect(scores(key, (seed) => masher(seed, polite)).filter(prizeFor)).toEqual([]);
  });

  it("comes to an end for a pupil who only runs away, or only walks in", () => {
    for (const move of [-1, 1]) expect(Math.max(...scores(key, () => () => ({ move })))).toBe(0);
  });
});

it.each(["parry", "stop", "measure", "lunge"])(
  "the sweep cannot be read by always doing as in '%s'",
  (brief) => {
    expect(scores("read", (seed) => attentive(seed, 10), brief).filter(prizeFor)).toEqual([]);
  },
);

it.each(["thrust", "lunge", "sweep"])("measure cannot be found by always making a %s", (commit) => {
  const onHalt =
    () =>
    ({ round }) => ({ move: 0, commit: round.partner.arrivedAt ? commit : undefined });
  const best = Math.max(...scores("measure", onHalt));
  expect(best).toBe(commit === "lunge" ? 400 : 300);
});

it("a pass earns 70 points, and up to 30 more for speed", () => {
  const points = (ticks, miss = null) => pointsFor({ miss, ticks, task: { par: 15 } });
  expect([points(0), points(15), points(25), points(200), points(0, "late")]).toEqual([100, 100, 90, 70, 0]);
  expect([1000, 900, 899, 750, 749, 600, 599].map(prizeFor)).toEqual([1, 1, 2, 2, 3, 3, null]);
});
