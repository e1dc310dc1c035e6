import { describe, expect, it } from "vitest";
import { SEATS } from "../duel/index.ts";
import { DuelMatch } from "../match/duel-match.ts";
import {
  CONTESTANT_NAMES,
  PLAIN_TRICK,
  playBout,
  playSeries,
  regularBot,
  STALL_SECONDS,
  searchTricks,
  share,
  Tally,
} from "./index.ts";

const summaryOf = (player, rival, bouts) => playSeries({ player, rival, seed: 7 }, bouts).summary();

describe("a share", () => {
  it.each([
    [50, 100, 0.4038, 0.5962],
    [0, 20, 0, 0.1611],
    [19, 20, 0.7639, 0.9911],
    [0, 0, 0, 1],
  ])("of %i in %i has the Wilson interval", (count, of, low, high) => {
    expect(share(count, of).low).toBeCloseTo(low, 3);
    expect(share(count, of).high).toBeCloseTo(high, 3);
  });
});

describe("a tally", () => {
  const none = { thrust: 0, sweep: 0, lunge: 0, riposte: 0, parry: 0 };
  const bout = (winner, seconds, lines) => ({
    winner,
    seconds,
    ticks: seconds * 60,
    thrown: { player: none, rival: none },
    exchanges: lines.map((line, at) => ({
      seat: line > (lines[at - 1] ?? 0) ? "player" : "rival",
      action: "thrust",
      riposte: at === 0,
      verdict: "TOUCH",
      line,
    })),
  });

  it("counts a comeback only from half-way, and leaves a stalled bout out of the lengths", () => {
    const tally = new Tally(8);
    tally.add(bout("player", 45, [-4, 2, 8]));
    tally.add(bout("player", 121, [-3.9, 8]));
    tally.add(bout("rival", 60, [-5, 5, 1, -8]));
    tally.add(bout(null, 300, [1]));
    const summary = tally.summary();
    expect(summary).toMatchObject({
      bouts: 4,
      stalled: 1,
      wins: { player: { count: 2, of: 4 }, rival: { count: 1, of: 4 } },
      comebacks: { count: 1, of: 3 },
      goodLength: { count: 2, of: 4 },
      touches: { least: 2, median: 3, most: 4 },
      seconds: { least: 45, median: 60, most: 121 },
    });
    expect(summary.strokes.rival).toMatchObject({ riposte: { scored: 3 }, thrust: { scored: 2 } });
  });
});

describe("a bout in the lab", () => {
  it("depends on its seed and number alone", () => {
    const pairing = { player: "masher", rival: "wickham", seed: 3 };
    expect(playBout(pairing, 5)).toEqual(playBout(pairing, 5));
    expect(playBout(pairing, 5)).not.toEqual(playBout(pairing, 4));
    expect(playBout(pairing, 5)).not.toEqual(playBout({ ...pairing, seed: 4 }, 4));
  });

  it("between statues is given up", () => {
    expect(playBout({ player: "statue", rival: "statue", seed: 1 }, 0)).toMatchObject({
      winner: null,
      seconds: STALL_SECONDS,
    });
  });

  it.each(CONTESTANT_NAMES)(
    "between Pettifer and %s ends, and no stroke ends more often than it was thrown",
    (name) => {
      const { stalled, strokes } = summaryOf("pettifer", name, 10);
      expect(stalled).toBe(0);
      for (const { thrown, scored, parried, missed, clashed } of SEATS.flatMap((seat) =>
        Object.values(strokes[seat]),
      ))
        expect(scored + parried + missed + clashed).toBeLessThanOrEqual(thrown);
    },
  );
});

describe("the bots", () => {
  it.each([
    ["thrust-only", "thrust"],
    ["sweep-only", "sweep"],
    ["lunge-only", "lunge"],
    ["retreat-and-poke", "thrust"],
    ["parry-and-riposte", "riposte parry"],
    ["masher", "thrust sweep lunge riposte parry"],
    ["statue", ""],
  ])("%s throws: %s", (name, kinds) => {
    const used = Object.entries(summaryOf(name, "beginner", 40).strokes.player).filter(
      ([, { thrown }]) => thrown > 0,
    );
    expect(used.map(([kind]) => kind).join(" ")).toBe(kinds);
  });

  it("show the trap: walking in and thrusting beats a fencer who only reacts", () => {
    const reactive = {
      ...PLAIN_TRICK,
      depth: 9,
      waitTicks: null,
      holdGap: 9,
      defends: true,
      punishes: ["thrust"],
    };
    expect(summaryOf("thrust-only", reactive, 30).wins.player.rate).toBeGreaterThan(0.9);
  });

  it("include a regular whose wins depend on his reaction time", () => {
    const winsAt = (reactionTicks) =>
      Array.from({ length: 60 }, (_, bout) => {
        const match = new DuelMatch();
        const player = regularBot({ seat: "player", seed: bout * 7919, reactionTicks });
        const rival = regularBot({ seat: "rival", seed: bout * 104_729 + 1 });
        while (match.state !== "over") match.step({ player: player.next(match), rival: rival.next(match) });
        return match.winner;
      }).filter((winner) => winner === "player").length;
    expect(winsAt(15)).toBeGreaterThan(20);
    expect(winsAt(19)).toBeLessThan(12);
  });
});

describe("the search", () => {
  it("finds a trick for each commitment, and one that beats a rival with a hole", () => {
    const finds = searchTricks({ rival: "thrust-only", seed: 1, rounds: 2 });
    expect(finds.map(({ strokes }) => strokes)).toEqual([["thrust"], ["sweep"], ["lunge"], ["parry"]]);
    expect(summaryOf(finds[3], "thrust-only", 30).wins.player.rate).toBeGreaterThan(0.9);
  });
});
