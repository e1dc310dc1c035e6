import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DuelMatch, LAWN_HALF, LEASH, LINE_LIMIT, MIN_GAP, STOCK_TUNING } from "../index.ts";
import { encodeIntent, loadPosition, Playback, positionOf, Random } from "./index.ts";

const TICKS = 3000;
const SETTINGS = { seed: 20, numRuns: 40 };
const seeds = fc.integer();

/** Two restless fencers who press forward, so that blades meet in every way. */
function scriptOf(seed) {
  const random = new Random(seed);
  const pick = (list) => list[Math.floor(random.next() * list.length)];
  const hands = (move) => () => {
    if (random.chance(0.06)) move = pick([1, 1, 1, 0, -1]);
    return {
      move,
      commit: random.chance(0.04) ? pick(["thrust", "sweep", "lunge", "parry", "parry"]) : undefined,
    };
  };
  const [player, rival] = [hands(1), hands(1)];
  return Array.from({ length: TICKS }, () => ({ player: player(), rival: rival() }));
}

function play(match, script) {
  for (const intents of script) match.step(intents);
  return match;
}

it("the scripts below reach every verdict, ripostes and the end of a bout", () => {
  const bouts = fc.sample(seeds, SETTINGS).map((seed) => play(new DuelMatch(), scriptOf(seed)));
  const exchanges = bouts.flatMap((match) => match.exchanges);
  expect(new Set(exchanges.map((one) => one.verdict))).toEqual(
    new Set(["TOUCH", "PARRIED", "CLASH", "SHORT", "CROWDED"]),
  );
  expect(exchanges.some((one) => one.riposte)).toBe(true);
  expect(bouts.some((match) => match.winner)).toBe(true);
});

it("swapping the seats mirrors a bout exactly", () => {
  const swap = (text) => text?.replace(/player|rival/, (seat) => (seat === "player" ? "rival" : "player"));
  const body = (one) => [
    one.x * one.facing + 0,
    one.action,
    one.phase,
    one.phaseTime,
    one.riposte,
    one.recoilLeft,
  ];
  const seenBy = (match, me, foe, name) =>
    JSON.stringify([
      [body(me), body(foe), me.touches, foe.touches, match.line * me.facing],
      [
        match.state,
        match.announce,
        name(match.winner),
        name(match.lastTouch),
        match.fxQueue.map(name).sort(),
      ],
    ]);
  fc.assert(
    fc.property(seeds, (seed) => {
      const [match, mirror] = [new DuelMatch(), new DuelMatch()];
      return scriptOf(seed).every(({ player, rival }) => {
        match.step({ player, rival });
        mirror.step({ player: rival, rival: player });
        return (
          seenBy(match, match.player, match.rival, (text) => text) ===
          seenBy(mirror, mirror.rival, mirror.player, swap)
        );
      });
    }),
    SETTINGS,
  );
});

it("nobody crosses the foe, slips the leash or leaves the lawn", () => {
  const tightLawn = { ...STOCK_TUNING, LAWN_HALF: LINE_LIMIT + 1 };
  fc.assert(
    fc.property(seeds, fc.boolean(), fc.integer({ min: -9, max: 9 }), (seed, tight, tenths) => {
      const match = new DuelMatch({ tuning: tight ? tightLawn : STOCK_TUNING });
      const edge = tight ? tightLawn.LAWN_HALF : LAWN_HALF;
      match.line = (LINE_LIMIT * tenths) / 10;
      match.resume();
      return scriptOf(seed).every((intents) => {
        match.step(intents);
        const { player, rival, line } = match;
        const leashed = match.state !== "fence" || Math.max(line - player.x, rival.x - line) <= LEASH + 1e-9;
        const onLawn = player.x >= -edge && rival.x <= edge && Math.abs(line) <= LINE_LIMIT;
        return rival.x - player.x >= MIN_GAP - 1e-9 && leashed && onLawn;
      });
    }),
    SETTINGS,
  );
});

describe("the same seed and intents", () => {
  it("give the same checksum, and another seed gives another", () => {
    fc.assert(
      fc.property(seeds, fc.integer({ min: 1, max: 3 }), (seed, neighbour) => {
        const script = scriptOf(seed);
        const sum = (from) => play(new DuelMatch({ neighbour, seed: from }), script).checksum();
        expect(sum(seed)).toBe(sum(seed));
        expect(sum(seed ^ 1)).not.toBe(sum(seed));
      }),
      SETTINGS,
    );
  });

  it("play back from their record", () => {
    fc.assert(
      fc.property(seeds, (seed) => {
        const [match, script] = [new DuelMatch(), []];
        for (const intents of scriptOf(seed)) {
          if (match.state === "over") break;
          for (const seat of ["player", "rival"]) script.push(match.tick, encodeIntent(seat, intents[seat]));
          match.step(intents);
        }
        const playback = new Playback({ rules: STOCK_TUNING, script, ticks: match.tick, forfeit: null });
        while (playback.step());
        expect(playback.match.exchanges).toEqual(match.exchanges);
      }),
      SETTINGS,
    );
  });
});

describe("copying the state at any tick and going on", () => {
  const into = (load) => (from, spare) => {
    load(spare, from);
    return spare;
  };
  const copyFrom = into((spare, from) => spare.copyFrom(from));
  const overTheWire = into((spare, from) =>
    loadPosition(spare, JSON.parse(JSON.stringify(positionOf(from)))),
  );

  /** Hops to a copy every `stride` ticks. The spare has fenced another bout, so whatever is not copied is wrong. */
  const changesNothing = (copy, neighbour) =>
    fc.property(seeds, fc.integer({ min: 1, max: 40 }), (seed, stride) => {
      const [script, otherScript] = [scriptOf(seed), scriptOf(seed + 1)];
      const straight = new DuelMatch({ neighbour, seed });
      let [hopping, spare] = [new DuelMatch({ neighbour, seed }), new DuelMatch()];
      return script.every((intents, tick) => {
        if (tick % stride === 0) [hopping, spare] = [copy(hopping, spare), hopping];
        spare.step(otherScript[tick]);
        straight.step(intents);
        hopping.step(intents);
        return hopping.checksum() === straight.checksum() && `${hopping.fxQueue}` === `${straight.fxQueue}`;
      });
    });
  const FEW = { ...SETTINGS, numRuns: 15 };

  it.each([
    ["clone", (from) => from.clone(), undefined],
    ["clone, with a neighbour's mind", (from) => from.clone(), "wickham"],
    ["copyFrom", copyFrom, undefined],
    ["positionOf and loadPosition", overTheWire, undefined],
  ])("changes nothing: %s", (_, copy, neighbour) => {
    fc.assert(changesNothing(copy, neighbour), FEW);
  });

  it.each([
    "x",
    "phaseTicks",
    "riposteTicks",
    "ripostePending",
    "contacted",
    "recoilLeft",
    "buffered",
    "stroke",
  ])("is caught out by a copy that forgets a fencer's %s", (field) => {
    const forgetful = (from, spare) => {
      const stale = spare.rival[field];
      spare.copyFrom(from);
      spare.rival[field] = stale;
      return spare;
    };
    expect(fc.check(changesNothing(forgetful), { ...FEW, endOnFailure: true }).counterexample).not.toBeNull();
  });
});
