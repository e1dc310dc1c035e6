import { describe, expect, it } from "vitest";
import { seeds } from "../../../../testkit/sparring.ts";
import { ACTION_NAMES, otherSeat, Random, SEATS } from "../duel/index.ts";
import { mean, regularBot } from "../lab/index.ts";
import { DuelMatch } from "../match/duel-match.ts";
import { FencerAI, NEIGHBOUR_LEAD_TICKS } from "./fencer-ai.ts";
import { QUICKEST_TICKS, STOCK_TUNING, STYLED_KEYS } from "./tuning.ts";

function sparring(neighbour, seed, seat = "rival") {
  const match = new DuelMatch();
  const ai = new FencerAI({ neighbour, seed, seat });
  const foe = regularBot({ seat: otherSeat(seat), seed: seed + 99 });
  const step = () => {
    const intent = ai.next(match);
    match.step({ [seat]: intent, [otherSeat(seat)]: foe.next(match) });
    return intent;
  };
  return { match, ai, step };
}

/**
 * Forks a bout. In one branch the foe stands still; in the other he does `deed` at once. Gives the number of steps
 * before the neighbour's intents first differ.
 */
function stepsToDiverge(match, ai, seat, deed) {
  const branches = [{ move: 0 }, deed].map((first) => ({ first, match: match.clone(), ai: ai.clone() }));
  for (let step = 0; step < 45; step++) {
    const [plain, provoked] = branches.map((branch) => {
      const intent = branch.ai.next(branch.match);
      branch.match.step({
        [seat]: intent,
        [otherSeat(seat)]: step === 0 ? branch.first : { move: branch.first.move },
      });
      return intent;
    });
    if (plain.move !== provoked.move || plain.commit !== provoked.commit) return step;
  }
  return Infinity;
}

const DEEDS = [{ move: 1 }, { move: -1 }, ...ACTION_NAMES.map((commit) => ({ move: 0, commit }))];

describe.each(STYLED_KEYS)("%s", (neighbour) => {
  const { mind, style } = STOCK_TUNING.neighbours[neighbour];
  const usual = mind.reactionTicks - mind.jitterTicks;
  const familiar = Math.max(
    QUICKEST_TICKS,
    usual - Math.round(STOCK_TUNING.neighbours.schooling.familiarTicks * style.adapt),
  );

  it.each(SEATS)("acts on nothing newer than the delay, at any point of a bout, in the %s's seat", (seat) => {
    const steps = [];
    const strokes = [];
    for (const seed of seeds(4)) {
      const { match, ai, step } = sparring(neighbour, seed, seat);
      while (match.state !== "over") {
        step();
        if (match.tick % 23 > 0 || match.state !== "fence") continue;
        for (const deed of DEEDS) (deed.commit ? strokes : steps).push(stepsToDiverge(match, ai, seat, deed));
      }
    }
    // Reaching the bound shows that the trial can see a reaction at all.
    expect(Math.min(...steps)).toBe(usual);
    expect(Math.min(...strokes)).toBeGreaterThanOrEqual(familiar);
    expect(Math.min(...strokes)).toBeLessThanOrEqual(usual);
  });

  it("answers a stroke never seen before at the stated reaction time, with jitter", () => {
    const times = seeds(150).flatMap((seed) => {
      const match = new DuelMatch();
      const ai = new FencerAI({ neighbour, seed });
      // From far off he is walking in, and stops when he sees a stroke.
      while (match.state !== "fence") match.step({ rival: ai.next(match) });
      match.player.x -= 1.6;
      match.step({ rival: ai.next(match) });
      const steps = stepsToDiverge(match, ai, "rival", { move: 0, commit: "thrust" });
      return steps <= mind.reactionTicks + mind.jitterTicks ? [steps] : [];
    });
    expect(times.length).toBeGreaterThan(30);
    expect(Math.min(...times)).toBe(usual);
    expect(Math.max(...times)).toBe(mind.reactionTicks + mind.jitterTicks);
    expect(Math.abs(mean(times) - mind.reactionTicks)).toBeLessThan(1);
  });

  it("reads only what is on screen, and so never the foe's input", () => {
    const read = new Set();
    const spy = (target, path) =>
      new Proxy(target, {
        get(of, key) {
          read.add(path + String(key));
          return typeof of[key] === "object" ? spy(of[key], "fencer.") : of[key];
        },
      });
    const match = new DuelMatch();
    const ai = new FencerAI({ neighbour });
    const foe = regularBot({ seat: "player", seed: 5 });
    const screen = spy(match, "");
    while (match.state !== "over") match.step({ rival: ai.next(screen), player: foe.next(match) });
    expect([...read].sort().join(" ")).toBe(
      "fencer.action fencer.phase fencer.phaseTicks fencer.riposteTicks fencer.x line player rival state",
    );
  });

  it("does exactly what was planned, a fixed lead later", () => {
    const { match, ai, step } = sparring(neighbour, 3);
    const planned = [];
    const done = [];
    while (match.state !== "over") {
      done.push(step());
      planned.push(ai.planned);
    }
    expect(done.slice(NEIGHBOUR_LEAD_TICKS)).toEqual(planned.slice(0, -NEIGHBOUR_LEAD_TICKS));
    expect(done.some((intent) => intent.commit)).toBe(true);
  });

  it("fences the mirrored bout from the other seat", () => {
    const left = sparring(neighbour, 8, "player");
    const right = sparring(neighbour, 8, "rival");
    while (right.match.state !== "over") expect(left.step()).toBe(right.step());
    expect(left.match.line).toBe(-right.match.line);
  });

  it("knows its own body: nearly every stroke is asked for when it can be made", () => {
    let asked = 0;
    let begun = 0;
    for (const seed of seeds(20)) {
      const { match, step } = sparring(neighbour, seed);
      while (match.state !== "over") {
        const { commit } = step();
        if (!commit || match.state !== "fence" || match.rival.riposteTicks > 0) continue;
        asked++;
        if (match.rival.action === commit && match.rival.phaseTicks === 0) begun++;
      }
    }
    expect(begun / asked).toBeGreaterThan(0.98);
  });

  it("changes intent at a person's rate", () => {
    const { match, step } = sparring(neighbour, 21);
    let changes = 0;
    for (let last = step(); match.state !== "over"; ) {
      const intent = step();
      if (intent.commit || intent.move !== last.move) changes++;
      last = intent;
    }
    expect(changes / match.matchClock).toBeGreaterThan(0.5);
    expect(changes / match.matchClock).toBeLessThan(4);
  });
});

describe("a neighbour's mind", () => {
  it("is copied whole by clone, at any moment", () => {
    const match = new DuelMatch({ neighbour: "wickham", seed: 4 });
    const foe = regularBot({ seat: "player", seed: 6 });
    const copies = [];
    while (match.state !== "over") {
      if (match.tick % 97 === 0) copies.push(match.clone());
      const player = foe.next(match);
      for (const each of [match, ...copies]) each.step({ player });
    }
    expect(copies.length).toBeGreaterThan(10);
    expect(copies.map((copy) => copy.checksum())).toEqual(copies.map(() => match.checksum()));
  });

  it("fences the same bout from the same seed, and another from another seed or after a restart", () => {
    const ending = (match) => {
      while (match.state !== "over") match.step();
      return match.checksum();
    };
    const match = new DuelMatch({ neighbour: 2, seed: 1 });
    const first = ending(match);
    expect(ending(new DuelMatch({ neighbour: 2, seed: 1 }))).toBe(first);
    expect(ending(new DuelMatch({ neighbour: 2, seed: 2 }))).not.toBe(first);
    match.restart();
    expect(ending(match)).not.toBe(first);
  });

  it("carries nothing that was planned into a new bout", () => {
    const { ai, match, step } = sparring("ashcombe", 1);
    while (!ai.planned.commit) step();
    match.restart();
    ai.reset();
    while (match.stateTicks < 40) expect(step()).toEqual({ move: 0 });
  });

  it("wins against a statue however often the bout is resumed, and whoever takes over the sword", () => {
    for (const seed of seeds(20)) {
      const random = new Random(seed);
      const match = new DuelMatch({ neighbour: 1, seed });
      while (match.state !== "over" && match.tick < 30_000) {
        if (random.chance(0.001)) match.resume();
        if (random.chance(0.003)) match.neighbour = 1 + Math.floor(random.next() * 3);
        match.step();
      }
      expect(match.winner).toBe("rival");
    }
  });

  it.each([0, 30, 54, 70, 400])("takes up a bout that is already %i ticks old", (ticks) => {
    const match = new DuelMatch();
    while (match.tick < ticks) match.step({ player: { move: 1 } });
    match.neighbourKey = "wickham";
    while (match.rivalTouches === 0 && match.tick < ticks + 900) match.step();
    expect(match.rivalTouches).toBe(1);
  });

  it("keeps the new neighbour's distance once retuned", () => {
    const gapAfter = (key) =>
      mean(
        seeds(20).map((seed) => {
          const match = new DuelMatch({ neighbour: "wickham", seed });
          // Well ahead, she is in no hurry to attack.
          match.line = -4;
          match.resume();
          while (match.state !== "fence") match.step();
          match.neighbourKey = key;
          while (match.stateTicks < 50) match.step();
          return match.gap;
        }),
      );
    expect(gapAfter("pettifer") - gapAfter("ashcombe")).toBeGreaterThan(0.5);
  });
});
