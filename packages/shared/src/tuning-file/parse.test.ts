import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LANE, rulesOf, STOCK_TUNING } from "../bots/tuning.ts";
import { botOf } from "../lab/index.ts";
import { DuelMatch } from "../match/duel-match.ts";
import { parseTuning, rulesSchema, tuningSchema } from "./index.ts";

const parse = (changes) => parseTuning(JSON.stringify(changes));
const problems = (changes) => parse(changes).problems?.map(({ key, message }) => `${key} ${message}`);

describe("a tuning file", () => {
  it("may be the stock file, or empty", () => {
    expect(parse(STOCK_TUNING)).toEqual({ ok: true, tuning: STOCK_TUNING });
    expect(parse({})).toEqual({ ok: true, tuning: STOCK_TUNING });
  });

  it("changes only the keys that it gives, at any depth", () => {
    const expected = structuredClone(STOCK_TUNING);
    expected.ACTIONS.lunge.reach = 3.3;
    expected.neighbours.wickham.mind.habit = "none";
    const { tuning } = parse({
      ACTIONS: { lunge: { reach: 3.3 } },
      neighbours: { wickham: { mind: { habit: "none" } } },
    });
    expect(tuning).toEqual(expected);
    expect(STOCK_TUNING.ACTIONS.lunge.reach).toBe(3.05);
  });

  it("has all its problems named at once, by key", () => {
    expect(
      problems({
        version: 4,
        ACTIONS: { thrust: { reach: "2" }, parry: null },
        WALK_SPEED: 99,
        RIPOSTE_POSTS: 1.5,
      }),
    ).toEqual([
      "version must be 1, 2 or 3, the versions that this release reads, not 4",
      'ACTIONS.thrust.reach must be a number from 0.5 to 6, not the text "2"',
      "ACTIONS.parry must be a table of keys in { }, not null",
      "WALK_SPEED must be a number from 0.5 to 8, not 99",
      "RIPOSTE_POSTS must be a whole number from 1 to 5, not 1.5",
    ]);
  });

  it("has a misspelt key refused, with the right ones", () => {
    expect(problems({ ACTIONS: { parry: { wiff: 1 } } })).toEqual([
      "ACTIONS.parry.wiff is not a known key; the keys here are windup, active, recover, whiff",
    ]);
    expect(parseTuning('{"__proto__": {"LEASH": 5}}').problems[0].key).toBe("__proto__");
  });

  it.each([
    ["STANCE", { STANCE: 0.9, MIN_GAP: 1.82 }],
    ["LEASH", { LEASH: 2 }],
    ["LAWN_HALF", { LINE_LIMIT: 10.5 }],
    ["ACTIONS.thrust.reach", { ACTIONS: { thrust: { minReach: 2.5 } } }],
    ["ACTIONS.sweep.reach", { MIN_GAP: 2 }],
    ["ACTIONS.lunge.minReach", { STANCE: 0.8 }],
    ["POST_STEP", { POST_STEP: 0.1 }],
    [
      "neighbours.pettifer.style",
      { neighbours: { pettifer: { style: { wThrust: 0, wSweep: 0, wLunge: 0 } } } },
    ],
    ["neighbours.thorne", { neighbours: { thorne: { skill: 0.5 } } }],
    ["neighbours.ashcombe.mind.reactionTicks", { neighbours: { ashcombe: { mind: { reactionTicks: 5 } } } }],
  ])("is refused at %s when that would break a bout", (key, changes) => {
    expect(parse(changes).problems.map((problem) => problem.key)).toEqual([key]);
  });

  it.each(["", "[]", "null", '{"LEASH": 5,}', "LEASH = 5"])(
    "is refused as a whole if it reads %j",
    (text) => {
      expect(parseTuning(text).problems).toEqual([
        { key: "", message: expect.stringMatching(/not JSON|must be a table/) },
      ]);
    },
  );

  it.each([
    ['"LEASH": 5,', "a trailing comma"],
    ['"LEASH": [5,]', "a trailing comma"],
    ["“LEASH”: 5", "curly quotes"],
    ["'LEASH': 5", "single quotes"],
    ["LEASH: 5", "a key needs double quotes"],
    ['"LEASH" = 5', "an equals sign"],
    ['"LEASH": 5 // longer', "a comment"],
    ["# longer", "a comment"],
    ['"LEASH":\u00a05', "a no-break space"],
    ['"LEASH": 4,5', "a comma in a number"],
    ['"LEASH": .5', "a point needs a digit"],
    ['"LEASH": NaN', "no NaN or Infinity"],
    ['"LEASH": 05', "a spare 0"],
    ['"LEASH": 5m', "a unit after a number"],
    ['"START_LINE": −1', "a dash in place of a minus"],
    ['"recoil": True', "write true or false"],
    ['"habit": none', "text needs double quotes"],
    ['"LEASH": 5;', "a semicolon"],
    ['"LEASH": 5 "STANCE": 2', "a comma is missing"],
    ['"LEASH" 5', "a colon is missing"],
    ['"LEASH: 5', "a closing quote is missing"],
    [`"LEASH": ${"[".repeat(20)}`, "nested more than 16 deep"],
  ])("has the slip in %s named, with its line", (line, cause) => {
    const [problem, ...others] = parseTuning(`{\r\n  "version": 2,\r\n  ${line}\r\n}\r\n`).problems;
    expect(problem.message).toMatch(/^is not JSON at line 3, column \d+: /);
    expect([problem.message, others]).toEqual([expect.stringContaining(cause), []]);
  });

  it("is refused if it gives a key twice in one table, at any depth", () => {
    const text = `{
      "ACTIONS": { "lunge": { "reach": 3.3 }, "sweep": { "reach": 2.2 } },
      "ACTIONS": { "thrust": { "reach": 2.6,
        "reach": 2.7 } }
    }`;
    expect(parseTuning(text).problems).toEqual([
      { key: "ACTIONS", message: "is given twice, at lines 2 and 3; make them one" },
      { key: "ACTIONS.thrust.reach", message: "is given twice, at lines 3 and 4; make them one" },
    ]);
  });

  it("may begin with a byte-order mark", () => {
    expect(parseTuning('\ufeff{ "LEASH": 5 }').tuning.LEASH).toBe(5);
  });

  it("is called JSON exactly when the language's own parser takes it", () => {
    const text = '{ "LEASH": 4.5e0,\n"ACTIONS": { "lunge": { "recoil": true } }, "x": ["a\\n", null] }';
    const extra = fc.string({ unit: fc.constantFrom(...'{}[]",:\\/0-.eu \t\n\v\u00a0\u2028'), maxLength: 2 });
    const agree = (at, cut, put) => {
      const spliced = text.slice(0, at) + put + text.slice(at + cut);
      const isRefused = parseTuning(spliced).problems?.[0].message.startsWith("is not JSON");
      if (isRefused) expect(() => JSON.parse(spliced)).toThrow();
    };
    fc.assert(fc.property(fc.nat(text.length), fc.nat(2), extra, agree), { seed: 2, numRuns: 600 });
  });

  it("cannot write control characters to a terminal through its problems", () => {
    for (const text of ['{"\\u001b[2J": 1}', "\u001b[2J", '{"LEASH": "\\u009b2J"}'])
      expect(parseTuning(text).problems.flatMap(Object.values).join()).not.toMatch(/\p{Cc}/u);
  });
});

describe("the schemas", () => {
  it("take rules and a whole tuning, each without the other's keys", () => {
    expect(rulesSchema.parse(rulesOf(STOCK_TUNING))).toEqual(rulesOf(STOCK_TUNING));
    expect(rulesSchema.safeParse(STOCK_TUNING).success).toBe(false);
    expect(tuningSchema.safeParse(rulesOf(STOCK_TUNING)).success).toBe(false);
  });
});

/** Every number of the tuning, with the range that the schema states when it refuses one. */
function rangesOf(node, path = []) {
  if (typeof node === "object")
    return Object.entries(node).flatMap(([key, child]) => rangesOf(child, [...path, key]));
  const range = /(whole )?number from (\S+) to (\S+),/.exec(
    problems(path.reduceRight((value, key) => ({ [key]: value }), "?"))[0],
  );
  return range ? [{ path, whole: !!range[1], low: Number(range[2]), high: Number(range[3]) }] : [];
}

it("under any tuning that is accepted, fencers keep their order and a neighbour goes on scoring", () => {
  const ranges = rangesOf(STOCK_TUNING);
  const change = fc.tuple(fc.constantFrom(...ranges), fc.constantFrom(0, 0, 0.1, 0.3, 0.6, 1, 1));
  const foes = fc.constantFrom("statue", "masher", "retreat-and-poke", "parry-and-riposte", ...LANE);
  const trial = (changes, neighbour, foe, seed) => {
    const file = structuredClone(STOCK_TUNING);
    for (const [{ path, whole, low, high }, at] of changes) {
      const value = Math.min(high, low + (high - low) * at);
      path.slice(0, -1).reduce((node, key) => node[key], file)[path.at(-1)] = whole
        ? Math.round(value)
        : value;
    }
    const { ok, tuning } = parse(file);
    fc.pre(ok);
    const match = new DuelMatch({ neighbour, seed, tuning });
    const player = botOf(foe).controller({ seat: "player", seed: seed + 1, tuning });
    while (match.state !== "over" && match.postsDriven < 4) {
      match.step({ player: player.next(match) });
      if (!(match.gap >= tuning.MIN_GAP - 1e-9)) throw new Error(`the gap is ${match.gap}`);
      if (match.stateTicks > 18_000) throw new Error("five minutes without a touch");
    }
  };
  // Always within reach of a thrust for which she has no taste, she could parry the air for ever.
  const range = (key) => ranges.find(({ path }) => path.join(".").endsWith(key));
  const outranged = [
    [range("thrust.reach"), 1],
    [range("thrust.advance"), 1],
    [range("wickham.style.wThrust"), 0],
  ];
  fc.assert(
    fc.property(
      fc.array(change, { minLength: 1, maxLength: 25, size: "max" }),
      fc.constantFrom(...LANE),
      foes,
      fc.nat(),
      trial,
    ),
    { seed: 1, numRuns: 400, examples: [[outranged, "wickham", "statue", 0]] },
  );
});
