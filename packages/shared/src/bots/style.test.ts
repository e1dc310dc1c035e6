import { describe, expect, it } from "vitest";
import { finish, restyled, seeds, spar, trick } from "../../../../testkit/sparring.ts";
import { mean, quantile } from "../lab/index.ts";
import { STYLES } from "./neighbours.ts";

// Each trial changes one column of one neighbour, so that nothing else can explain the difference.
const wickhamWith = (style) => ({ neighbour: "wickham", tuning: restyled("wickham", style, "none") });

/** The usual gap to a statue, from one second after the allez. */
function restingGap(who, line = 0) {
  const gaps = [];
  for (const seed of seeds(12))
    for (const { match } of spar({ ...who, foe: "statue", seed, line }, 2000))
      if (match.state === "fence" && match.stateTicks > 60 && match.rival.isFree()) gaps.push(match.gap);
  return quantile(gaps, 0.6);
}

const ticksToFirstTouch = (who, line = 0) =>
  mean(
    seeds(40).map((seed) => {
      for (const { match } of spar({ ...who, foe: "statue", seed, line }))
        if (match.rivalTouches) return match.clockTicks;
      return Infinity;
    }),
  );

/** Bobs in and out of distance, and so is never passive, but never strikes. */
const FIDGET = trick({ feints: 1, feintGap: 3.4, waitTicks: 30, holdGap: 4, depth: 9 });

function commitsPerMinute(who, line = 0) {
  let commits = 0;
  let ticks = 0;
  for (const seed of seeds(12))
    for (const { match, intent } of spar({ ...who, foe: FIDGET, seed, line }, 3000)) {
      if (match.state === "fence") ticks++;
      if (intent.commit) commits++;
    }
  return (commits / ticks) * 3600;
}

describe("the style columns", () => {
  it("are the fixed ones", () => {
    const columns = Object.values(STYLES).map((one) => [
      one.hold,
      one.think,
      one.patience,
      one.adapt,
      one.boundary,
    ]);
    expect(columns).toEqual([
      [0.55, 1.45, 2.4, 0.6, 0],
      [0, 0.9, 1, 2.2, 0.15],
      [-0.35, 0.75, 0.6, 1.1, 1],
    ]);
  });

  it("hold adds its metres to the gap kept at rest", () => {
    const gapAt = (hold) => restingGap(wickhamWith({ think: 5, patience: 5, hold }), -4);
    const plain = gapAt(0);
    for (const hold of [0.55, -0.35]) expect(Math.abs(gapAt(hold) - plain - hold)).toBeLessThan(0.12);
  });

  it("think lengthens the pause between commitments", () => {
    const [quick, plain, slow] = [0.4, 0.9, 2].map((think) =>
      commitsPerMinute(wickhamWith({ think, patience: 5 }), -3),
    );
    expect(quick).toBeGreaterThan(plain * 1.1);
    expect(plain).toBeGreaterThan(slow * 1.1);
  });

  it("patience scales how long a passive foe is left alone", () => {
    const [one, two, three] = [1, 2, 3].map((patience) => ticksToFirstTouch(wickhamWith({ patience })));
    expect(two - one).toBeGreaterThan(120);
    expect((three - two) / (two - one)).toBeCloseTo(1, 0.3);
  });

  it("adapt makes a repeated stroke shape the reply", () => {
    const posts = (adapt) =>
      mean(
        seeds(40).map(
          (seed) =>
            finish({ ...wickhamWith({ adapt }), foe: "thrust-only", seed, line: 0 }, 3000).playerTouches,
        ),
      );
    const [blind, slow, sharp] = [0, 0.3, 2.2].map(posts);
    expect(slow).toBeLessThan(blind * 0.85);
    expect(sharp).toBeLessThan(slow * 0.85);
  });

  it("adapt has a familiar stroke recognised sooner", () => {
    // With no taste for parrying there is no parry on the pattern: each one is made on sight.
    const ticksToParry = (adapt) => {
      const delays = [];
      for (const seed of seeds(20)) {
        let lungedAt = 0;
        const foe = trick({ strokes: ["lunge"], depth: -0.3 });
        for (const { match, intent } of spar(
          { ...wickhamWith({ adapt, wParry: 0 }), foe, seed, line: 0 },
          3000,
        )) {
          if (match.player.phase === "windup" && match.player.phaseTicks === 0) lungedAt = match.tick;
          if (intent.commit === "parry" && match.tick > 1000) delays.push(match.tick - lungedAt);
        }
      }
      return quantile(delays, 0.5);
    };
    expect(ticksToParry(0)).toBeGreaterThanOrEqual(18);
    expect(ticksToParry(2.2)).toBeLessThanOrEqual(ticksToParry(0) - 2);
  });

  it("boundary tightens the fencing near the neighbour's own hedge, and only there", () => {
    const calm = { think: 3, patience: 3 };
    const [loose, tight] = [0, 1].map((boundary) => wickhamWith({ ...calm, boundary }));
    expect(restingGap(tight, 6)).toBeLessThan(restingGap(loose, 6) - 0.08);
    expect(ticksToFirstTouch(tight, 6)).toBeLessThan(ticksToFirstTouch(loose, 6) * 0.85);
    expect(ticksToFirstTouch(tight, -6)).toBe(ticksToFirstTouch(loose, -6));
    expect(ticksToFirstTouch(loose, 6) / ticksToFirstTouch(loose, -6)).toBeCloseTo(1, 1);
  });

  it.each([
    ["wThrust", "thrust"],
    ["wSweep", "sweep"],
    ["wLunge", "lunge"],
    ["wParry", "parry"],
  ])("%s is the standing taste for the %s", (column, stroke) => {
    const shareOf = (taste) => {
      const commits = seeds(20).flatMap((seed) =>
        [
          ...spar({
            ...wickhamWith({ [column]: taste, adapt: 0 }),
            foe: trick({ waitTicks: 40, feints: 0.3 }),
            seed,
          }),
        ].flatMap(({ intent }) => intent.commit ?? []),
      );
      return commits.filter((name) => name === stroke).length / commits.length;
    };
    expect(shareOf(1)).toBeGreaterThan(shareOf(0.02) * 1.5);
  });

  it("set the three apart against the same statue", () => {
    const [pettifer, wickham, ashcombe] = Object.keys(STYLES).map((neighbour) => ({
      gap: restingGap({ neighbour }),
      wait: ticksToFirstTouch({ neighbour }),
    }));
    for (const figure of ["gap", "wait"]) {
      expect(pettifer[figure]).toBeGreaterThan(wickham[figure]);
      expect(wickham[figure]).toBeGreaterThan(ashcombe[figure]);
    }
  });
});
