import { describe, expect, it } from "vitest";
import { occasionsFor, recordBout } from "../../../../testkit/blunders.ts";
import { playBout } from "../../../../testkit/stored-bouts.ts";
import { CHOICES, type Choice } from "../bots/index.ts";
import { encodeIntent, Playback, type Recording } from "../duel/recording.ts";
import { STOCK_RULES } from "../duel/rules.ts";
import { Simulation } from "../duel/simulation.ts";
import { chanceAt, chanceCurve } from "./curve.ts";
import { type Decision, decisionsOf, sharesOf } from "./decisions.ts";
import { doubtsIn } from "./doubts.ts";
import { momentOf } from "./moment.ts";
import { trialsOf } from "./playouts.ts";
import { MOST_MOMENTS, momentsOf, reviewBout } from "./review.ts";
import { Understudy } from "./understudy.ts";
import { explainMoment } from "./words.ts";

const { recording, ending } = playBout({ player: 4, rival: "wickham" });

describe("the curve", () => {
  const curve = chanceCurve(recording);

  it("begins level, moves towards whoever scores, and ends on the result", () => {
    expect([curve[0], curve.at(-1)]).toEqual([
      { tick: 0, chance: 0.5 },
      { tick: recording.ticks, chance: recording.winner === "player" ? 1 : 0 },
    ]);
    const { tick, seat } = ending.exchanges.find(({ verdict }) => verdict === "TOUCH");
    expect(Math.sign(chanceAt(curve, tick) - chanceAt(curve, tick - 1))).toBe(seat === "player" ? 1 : -1);
  });

  it.each(["conceded", "server"])("is the same as far as it goes in a bout cut short (%s)", (reason) => {
    const cut = playBout({ player: 4, rival: "wickham", forfeitAt: 1000, reason }).recording;
    expect(reviewBout(cut)).toMatchObject({
      isDecided: false,
      curve: curve.filter(({ tick }) => tick <= 1000),
    });
  });

  it("is a half for a bout that never began", () => {
    expect(reviewBout(playBout({ forfeitAt: 0 }).recording)).toEqual({
      curve: [{ tick: 0, chance: 0.5 }],
      moments: { player: [], rival: [] },
      isDecided: false,
    });
  });
});

describe("decisions", () => {
  const scripted = (...entries): Recording => ({
    rules: STOCK_RULES,
    script: entries.flatMap(([tick, seat, commit]) => [tick, encodeIntent(seat, { move: 0, commit })]),
    ticks: 300,
    winner: null,
    reason: "abandoned",
    checksum: 0,
  });
  const strokesIn = (bout) => [...decisionsOf(bout, "player")].filter(({ choice }) => choice !== "stand");

  it("are judged the same whatever the foe did too lately to be seen", () => {
    const [blind] = strokesIn(scripted([100, "player", "parry"]));
    expect(strokesIn(scripted([90, "rival", "lunge"], [100, "player", "parry"]))).toEqual([blind]);
    expect(strokesIn(scripted([83, "rival", "lunge"], [100, "player", "parry"]))[0].foe.action).toBe("lunge");
  });

  it("cost the same whether the guess came off or not", () => {
    const walkIn = [0, encodeIntent("player", { move: 1 })];
    const [landed, parried] = [
      scripted([80, "player", "lunge"]),
      scripted([80, "player", "lunge"], [90, "rival", "parry"]),
    ].map((bout) => {
      bout.script.unshift(...walkIn);
      const playback = new Playback(bout);
      while (playback.step());
      const [trial] = trialsOf(bout, "player", [{ tick: 80, lastTick: 80 }]);
      trial.playUpTo(20);
      return { verdict: playback.match.exchanges[0].verdict, posts: trial.posts };
    });
    expect([landed.verdict, parried.verdict]).toEqual(["TOUCH", "PARRIED"]);
    expect(parried.posts).toBe(landed.posts);
  });

  it("are said to have come off when they did", () => {
    const costs = [[], [[90, "rival", "parry"]]].map((answer) => {
      const bout = scripted([80, "player", "lunge"], ...answer);
      bout.script.unshift(0, encodeIntent("player", { move: 1 }));
      return explainMoment(
        momentsOf(bout, "player").find(({ did }) => did === "lunge"),
        "You",
      ).cost;
    });
    expect(costs[0]).toMatch(/^It came off this time, but against good play it costs/);
    expect(costs[1]).toMatch(/^Against good play that costs/);
  });

  it("count an early press when its stroke begins, and never one that was dropped", () => {
    // A thrust that misses keeps its fencer busy for 65 ticks.
    const presses = [100, 130, 162].map((tick) => [tick, "player", tick === 162 ? "sweep" : "thrust"]);
    expect(strokesIn(scripted(...presses))).toMatchObject([
      { tick: 100, choice: "thrust" },
      { tick: 165, choice: "sweep" },
    ]);
  });
});

it("the understudy says to parry a lunge that it has had time to see", () => {
  const match = new Simulation();
  const understudy = new Understudy("player", STOCK_RULES);
  let appraisal = null;
  while (appraisal?.foe.action !== "lunge") {
    understudy.watch(match);
    appraisal = understudy.appraise();
    understudy.follow({ move: 0 });
    match.step({ rival: match.gap > 3.75 ? { move: 1 } : { move: 0, commit: "lunge" } });
  }
  const parry = CHOICES.indexOf("parry");
  expect(match.rival.phaseTicks).toBe(15);
  expect(appraisal.odds.reduce((sum, one) => sum + one)).toBeCloseTo(1);
  expect(appraisal.odds[parry]).toBe(Math.max(...appraisal.odds));
});

describe("a doubt", () => {
  const byChoice = (values) => CHOICES.map((choice) => values[choice] ?? 0);
  const spell = (ticks: number, choice: Choice, odds, seen = {}): Decision[] =>
    Array.from({ length: ticks }, (_, at) => ({
      tick: 200 + at,
      choice,
      odds: byChoice(odds),
      gap: 4,
      foe: { action: "", walk: 0, isOpen: false },
      canRiposte: false,
      ...seen,
    }));
  const told = (decisions) =>
    doubtsIn(decisions, 9).map((doubt) =>
      explainMoment(momentOf(doubt, "player", 0.8, 0.1, new Simulation()), "You"),
    );
  const PARRIED = { gap: 2.4, canRiposte: true, foe: { action: "thrust", walk: 0, isOpen: true } };

  it("about a stroke is told with what good play does, how often, and the cost", () => {
    expect(told(spell(1, "sweep", { forward: 0.7, stand: 0.3 }))).toEqual([
      {
        title: "A sweep from too far",
        did: "You swept at 4.0\u00a0m, with the foe standing on guard.",
        better: "Good play steps in there 7 times in 10, and hardly ever sweeps.",
        cost: "Against good play that costs 0.8 posts on average, or 8 points of the chance of winning.",
      },
    ]);
  });

  it("about a chance let slip over many ticks is told once", () => {
    expect(told(spell(30, "stand", { thrust: 1 }, PARRIED))).toMatchObject([
      {
        title: "A riposte not taken",
        better: "Good play thrusts there nearly every time, and hardly ever waits.",
      },
    ]);
  });

  it("is not raised by a stroke that good play mixes in, nor by a person's reaction time", () => {
    expect(told(spell(1, "lunge", { lunge: 0.1, stand: 0.9 }))).toEqual([]);
    expect(told(spell(10, "stand", { thrust: 1 }, PARRIED))).toEqual([]);
  });

  it("compounds a stroke's odds over a quarter of a second", () => {
    const { thrust, stand } = sharesOf({ odds: byChoice({ thrust: 0.5, stand: 0.5 }) });
    expect([thrust, stand]).toEqual([31 / 32, 1 / 32]);
  });
});

it("a fencer who presses at random is shown a few moments, in order, each with a way back in", () => {
  const moments = reviewBout(recording).moments.player;
  expect(moments.length).toBeGreaterThan(0);
  expect(moments.length).toBeLessThanOrEqual(MOST_MOMENTS);
  expect(moments).toEqual(moments.toSorted((a, b) => a.tick - b.tick));
  for (const { tick, retryTick, did, better } of moments) {
    expect(retryTick).toBeLessThan(tick);
    expect(better).not.toBe(did);
  }
});

it("a riposte not taken is marked, and is tried again with the riposte still on offer", () => {
  const plans = Array.from(
    { length: 20 },
    (_, seed) => ({ player: "regular", rival: "lunge-only", seed }) as const,
  );
  const occasionIn = (plan) => occasionsFor("riposte not taken", recordBout(plan), "player")[0];
  const fixture = plans.find(occasionIn);
  const tick = occasionIn(fixture);
  const bout = recordBout(fixture, { blunder: "riposte not taken", seat: "player", tick });
  const moment = momentsOf(bout, "player").find((one) => one.tick > tick && one.tick < tick + 30);
  expect(moment).toMatchObject({ kind: "missed-riposte", did: "stand" });
  const playback = new Playback(bout);
  while (playback.match.tick < moment.retryTick) playback.step();
  expect(playback.match.player.riposte).toBeGreaterThan(0.7);
});
