import { describe, expect, it } from "vitest";
import { Practice, REWIND_TICKS } from "./practice.ts";

/** Returns the strokes that the foe began, and when. */
function play(practice, ticks, player = { move: 0 }) {
  const begun = [];
  for (let step = 0; step < ticks; step++) {
    const { match } = practice;
    match.step({ player });
    practice.watch();
    if (match.rival.phase === "windup" && match.rival.phaseTicks === 0)
      begun.push([match.rival.action, match.tick]);
  }
  return begun;
}

function facing(foe, walks = true) {
  const practice = new Practice(1);
  practice.face(foe);
  practice.dummy.walks = walks;
  return practice;
}

describe("the dummy", () => {
  it("stands", () => {
    const practice = facing("stand");
    const { x } = practice.match.rival;
    expect(play(practice, 600)).toEqual([]);
    expect(practice.match.rival.x).toBe(x);
  });

  it.each(["thrust", "sweep", "lunge"])("walks in and lands his %s", (stroke) => {
    const practice = facing(stroke);
    play(practice, 600);
    expect(new Set(practice.match.exchanges.map((one) => `${one.action} ${one.verdict}`))).toEqual(
      new Set([`${stroke} TOUCH`]),
    );
  });

  it.each(["parry", "lunge"])("repeats a %s on the spot, to a steady beat", (stroke) => {
    const ticks = play(facing(stroke, false), 900).map(([, tick]) => tick);
    expect(ticks.length).toBeGreaterThan(3);
    expect(new Set(ticks.slice(1).map((tick, at) => tick - ticks[at])).size).toBe(1);
  });

  it("mixes all four", () => {
    expect(new Set(play(facing("mix"), 6000).map(([stroke]) => stroke)).size).toBe(4);
  });

  it("gives way to a neighbour, and comes back", () => {
    const practice = facing("ashcombe");
    expect(play(practice, 900).length).toBeGreaterThan(0);
    practice.face("stand");
    play(practice, 10);
    expect(play(practice, 900)).toEqual([]);
  });
});

describe("the practice lawn", () => {
  it("begins a new bout after one is lost", () => {
    const practice = facing("thrust");
    play(practice, 4000);
    expect(practice.match.tick).toBeLessThan(4000);
  });

  it("winds back to exactly where it was, taking a touch back", () => {
    const practice = facing("thrust");
    play(practice, 100);
    const before = practice.match.checksum();
    play(practice, 120);
    expect(practice.match.rivalTouches).toBe(1);
    practice.rewind(119);
    practice.rewind(1);
    expect(practice.match.checksum()).toBe(before);
    expect(practice.match.exchanges).toEqual([]);
  });

  it("a neighbour goes on fencing after being wound back", () => {
    const practice = facing("wickham");
    play(practice, 400);
    practice.rewind(120);
    expect(play(practice, 900).length).toBeGreaterThan(1);
  });

  it.each(["thrust", "mix", "pettifer", "ashcombe"])(
    "winds %s back too: the same strokes come on the same ticks",
    (foe) => {
      const practice = facing(foe);
      play(practice, 100);
      const first = play(practice, 500);
      const ending = practice.match.checksum();
      expect(first.length).toBeGreaterThan(0);
      for (const ticks of [500, 120, 1, 500]) {
        practice.rewind(ticks);
        expect(play(practice, ticks)).toEqual(first.filter(([, tick]) => tick > 600 - ticks));
        expect(practice.match.checksum()).toBe(ending);
      }
    },
  );

  it("keeps the foe that was chosen last, however far it is wound back", () => {
    const practice = facing("ashcombe");
    play(practice, 50);
    practice.face("stand");
    practice.rewind(50);
    expect(play(practice, 900)).toEqual([]);
  });

  it("has no clock", () => {
    expect(facing("stand").match.ticksLeft).toBe(Number.POSITIVE_INFINITY);
  });

  it("winds back no further than it remembers", () => {
    const practice = facing("stand");
    play(practice, 1000);
    practice.rewind(5000);
    practice.rewind(1);
    expect(practice.match.tick).toBe(1000 - REWIND_TICKS);
  });
});
