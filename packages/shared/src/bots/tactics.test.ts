import { describe, expect, it } from "vitest";
import { finish, restyled, seeds, spar, trick } from "../../../../testkit/sparring.ts";
import { mean, playSeries } from "../lab/index.ts";
import { STYLES } from "./neighbours.ts";
import { STYLED_KEYS } from "./tuning.ts";

const exchangesOf = (neighbour, foe, count = 20) =>
  seeds(count).flatMap((seed) => finish({ neighbour, foe, seed }).exchanges);
const touchesOf = (exchanges) =>
  exchanges.filter(({ seat, verdict }) => seat === "rival" && verdict === "TOUCH");
const shareThat = (list, test) => list.filter(test).length / list.length;

it("Dimmock never parries, so that a first bout has no riposte to fear", () => {
  const exchanges = exchangesOf("dimmock", "first-timer").filter(({ seat }) => seat === "player");
  expect(exchanges.length).toBeGreaterThan(100);
  expect(exchanges.filter(({ verdict }) => verdict === "PARRIED")).toEqual([]);
});

it.each(STYLED_KEYS.filter((key) => key !== "dimmock"))("%s takes the riposte after a parry", (neighbour) => {
  const exchanges = exchangesOf(neighbour, "regular");
  const parries = exchanges.filter(({ seat, verdict }) => seat === "player" && verdict === "PARRIED");
  expect(parries.length).toBeGreaterThan(10);
  expect(touchesOf(exchanges).filter(({ riposte }) => riposte).length / parries.length).toBeGreaterThan(0.75);
});

describe.each(STYLED_KEYS)("%s", (neighbour) => {
  it("punishes a debt", () => {
    const touches = touchesOf(
      exchangesOf(neighbour, trick({ strokes: ["sweep"], depth: -1.2, waitTicks: 20 })),
    );
    expect(
      shareThat(touches, ({ into, intoPhase }) => into === "sweep" && intoPhase !== "windup"),
    ).toBeGreaterThan(0.6);
  });

  it("baits: steps to the edge of measure and out again with no stroke", () => {
    let baits = 0;
    for (const seed of seeds(20)) {
      let last = 0;
      for (const { match, intent } of spar({ neighbour, foe: "statue", seed }, 1500)) {
        if (last > 0 && intent.move < 0 && match.gap < 3.3) baits++;
        last = intent.move;
      }
    }
    expect(baits).toBeGreaterThan(neighbour === "loveday" ? 10 : 20);
  });

  it("goes in after a foe who stands, or who only runs away", () => {
    for (const seed of seeds(5))
      for (const move of [0, -1])
        expect(finish({ neighbour, foe: () => ({ move }), seed }, 12_000).winner).toBe("rival");
  });

  it("deals with a foe who only walks forward", () => {
    for (const seed of seeds(5))
      expect(finish({ neighbour, foe: () => ({ move: 1 }), seed }, 12_000).winner).toBe("rival");
  });
});

describe.each(["wickham", "ashcombe"])("%s", (neighbour) => {
  it("parries on the pattern a thrust that is too quick to see", () => {
    const foe = trick({ waitTicks: 60, holdGap: 4.6, depth: 0.1, foresight: 0 });
    // With no taste for attacking first, she must meet every thrust.
    const parriedShare = (adapt) => {
      const tuning = restyled(
        neighbour,
        { adapt, wThrust: 0.01, wLunge: 0, wParry: 0.1, think: 5, patience: 5 },
        "none",
      );
      const thrusts = seeds(20)
        .flatMap((seed) => finish({ neighbour, foe, seed, tuning }).exchanges)
        .filter(({ seat, verdict }) => seat === "player" && /TOUCH|PARRIED/.test(verdict));
      return shareThat(thrusts, ({ verdict }) => verdict === "PARRIED");
    };
    const reading = parriedShare(STYLES[neighbour].adapt);
    expect(reading).toBeGreaterThan(0.45);
    expect(reading).toBeGreaterThan(parriedShare(0) + 0.05);
  });

  it("sweeps a habitual parrier", () => {
    const sweeps = (foe) =>
      shareThat(touchesOf(exchangesOf(neighbour, foe)), ({ action }) => action === "sweep");
    expect(sweeps("parry-and-riposte")).toBeGreaterThan(0.5);
    expect(sweeps("parry-and-riposte")).toBeGreaterThan(sweeps("thrust-only") + 0.15);
  });
});

it.each([
  ["pettifer", "uses his habit and nothing else", "sweep-only"],
  [
    "wickham",
    "parries all her attacks and ignores her baits",
    trick({
      strokes: ["parry"],
      depth: 0.91,
      foresight: 0.37,
      holdGap: 2.87,
      waitTicks: null,
      givesGround: true,
      defends: true,
    }),
  ],
])("%s finishes every bout with a foe who %s", (rival, _, player) => {
  const { stalled, seconds } = playSeries({ player, rival, seed: 1 }, 50).summary();
  expect(stalled).toBe(0);
  expect(seconds.most).toBeLessThan(420);
});

it("a bout quickens as it wears on", () => {
  const phrases = seeds(60).map((seed) =>
    finish({ neighbour: "wickham", foe: "wickham", seed })
      .exchanges.filter(({ verdict }) => verdict === "TOUCH")
      .map(({ tick }, at, touches) => tick - (touches[at - 1]?.tick ?? 0)),
  );
  const length = (from, to) => mean(phrases.flatMap((bout) => bout.slice(from, to)));
  expect(length(15, 99)).toBeLessThan(length(3, 8) * 0.85);
});
