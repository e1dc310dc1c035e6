import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { stringify } from "smol-toml";
import { describe, expect, it } from "vitest";
import {
  attackFile,
  contentOf,
  defenceFile,
  folderOf,
  stockDir,
  stockFiles,
} from "../../../../../testkit/yard-engine.ts";
import { Yard } from "../yard.ts";
import { checkContent } from "./check.ts";
import { formatProblem } from "./problem.ts";
import { jsonSchemas, MOVE_FIELDS } from "./schema.ts";

const overStock = (files) => checkContent(folderOf(files), folderOf(stockFiles));
const problemsOf = (files) => overStock(files).problems.map(formatProblem);
const kick = attackFile("kick", 'countered_by = ["duck"]\n');
const namesOf = (content) => content.moves.map(({ name }) => name);

describe("a move file", () => {
  it("makes one move for each variant, even an empty one, which inherits and may override", () => {
    const text = `${kick}[variants.low]\n[variants.High]\nstamina_cost = 9\naliases = ["KH"]`;
    expect(contentOf({ "kick.toml": text }).moves.slice(-2)).toMatchObject([
      { name: "kick low", command: "kick", variant: "low", staminaCost: 4, hitTimeMs: 500, aliases: [] },
      {
        name: "kick high",
        command: "kick",
        variant: "high",
        staminaCost: 9,
        hitTimeMs: 500,
        aliases: ["kh"],
      },
    ]);
    expect(contentOf({ "kick.toml": kick }).moves.at(-1)).toMatchObject({
      name: "kick",
      command: "kick",
      variant: "",
    });
  });

  it("may have a variant of the other type", () => {
    const text = `${kick}[variants.out]\n[variants.back]\nmove_type = "defense"\nactive_ms = 1\nrecovery_ms = 1`;
    expect(contentOf({ "kick.toml": text }).moves.slice(-2)).toMatchObject([
      { type: "attack" },
      { type: "defense" },
    ]);
  });

  it("may name defences in any case and spacing, and a defence may name the attacks it stops", () => {
    const { moves } = contentOf({
      "kick.toml": attackFile("Kick", 'countered_by = [" Dodge  LEFT"]').replace('"attack"', '"Attack"'),
      "lid.toml": defenceFile("lid", 'counters = ["kick", "sweep"]'),
    });
    const countersOf = (name) => moves.find((move) => move.name === name).counteredBy;
    expect(countersOf("kick")).toEqual(["dodge left", "lid"]);
    expect(countersOf("sweep")).toEqual(["jump", "parry low", "lid"]);
  });

  it.each([
    [kick.replace("damage_pct", "damgae_pct"), "damgae_pct: unknown key; did you mean damage_pct?"],
    [kick.replace("0.2", "20"), "damage_pct: must be a number from 0 to 1 (0.15 is 15%), but is 20"],
    [kick.replace("0.2", "nan"), "damage_pct: must be a number from 0 to 1 (0.15 is 15%), but is NaN"],
    [kick.replace("500", '"500"'), 'hit_time_ms: must be a number from 1 to 20000, but is "500"'],
    [kick.replace("hit_time_ms = 500", ""), "hit_time_ms: is missing"],
    [kick.replace('"attack"', '"blow"'), 'move_type: must be "attack" or "defense", but is "blow"'],
    [kick.replace('"kick"', '"high kick"'), "name: must be one word"],
    [kick.replace('"kick"', '"look"'), `name: "look" clashes with one of the yard's own commands`],
    [kick.replace('["duck"]', '"duck"'), "countered_by: must be a list"],
    [kick.replace("duck", "dukc"), 'countered_by: "dukc" names no defence'],
    [
      kick.replace("duck", "dodge"),
      'countered_by: "dodge" names no defence; did you mean "dodge left" or "dodge right"?',
    ],
    [kick.replace("duck", "dl"), 'countered_by: "dl" names no defence; did you mean "dodge left"?'],
    [kick.replace("duck", "sweep"), 'countered_by: "sweep" names no defence'],
    [`${kick}active_ms = 5`, 'active_ms: applies only where move_type is "defense"'],
    [`${kick}aliases = ["duck"]`, 'aliases: "duck" clashes with the name of "duck" in duck.toml'],
    [`${kick}aliases = ["a/b"]`, "aliases: must be one word"],
    [`${kick}aliases = ["k"]\n[variants.a]\n[variants.b]`, 'aliases: "k" clashes with an alias of "kick a"'],
    [
      `${kick}[variants.a]\nstamina_cost = -1`,
      "variants.a.stamina_cost: must be a number from 0 to 100, but is -1",
    ],
    [`${kick}variants = ["a"]`, "variants: must be up to 16 tables"],
    [
      `${kick}requires = { foe_stuned = true }`,
      "requires.foe_stuned: unknown key; did you mean foe_stunned?",
    ],
    [`${kick}requires = "foe_stunned"`, "requires: must be a table"],
    [`${kick}version = 2`, "version: must be 1"],
  ])("with one fault gets one error: %#", (text, message) => {
    expect(problemsOf({ "kick.toml": text })).toEqual([
      expect.stringContaining(`kick.toml: error: ${message}`),
    ]);
  });
});

describe("a folder", () => {
  it("has every problem reported at once, and no echo of one in another file", () => {
    const { content, problems } = overStock({
      "a.toml": attackFile("jab", 'aliases = ["x"]\ncountered_by = ["lid", "wish"]\ncolour = 3').replace(
        "500",
        "0",
      ),
      "b.toml": attackFile("jab", 'aliases = ["x"]\ncountered_by = ["lid"]'),
      "c.toml": attackFile("cosh"),
      "lid.toml": 'name = "lid"\n\nactive_ms = = 3',
    });
    expect(content).toBeUndefined();
    expect(problems.map(({ file, severity, key, line }) => `${file} ${severity} ${key ?? line}`)).toEqual([
      "a.toml error hit_time_ms",
      "a.toml error colour",
      "a.toml error countered_by",
      "b.toml error name",
      "b.toml error aliases",
      "c.toml warning countered_by",
      "lid.toml error 3",
    ]);
  });

  it("loads with a warning when nothing counters an attack", () => {
    const { content, problems } = overStock({ "kick.toml": attackFile("kick") });
    expect(namesOf(content)).toContain("kick");
    expect(problems.map(formatProblem)).toEqual([
      'kick.toml: warning: countered_by: nothing counters "kick"',
    ]);
  });

  it("lies over the stock moves, replacing only the commands it has", () => {
    const stock = checkContent(folderOf(stockFiles));
    expect(stock.problems).toEqual([]);
    expect(overStock({}).content).toEqual(stock.content);
    const names = namesOf(contentOf({ "mine.toml": kick.replaceAll("kick", "punch") }));
    expect(names.sort()).toEqual(
      [...namesOf(stock.content).filter((name) => !/^punch/.test(name)), "punch"].sort(),
    );
  });

  it("takes a stock alias for its own move, with a warning", () => {
    const { content, problems } = overStock({ "kick.toml": `${kick}aliases = ["rh"]` });
    expect(content.moves.filter(({ aliases }) => aliases.includes("rh"))).toMatchObject([{ name: "kick" }]);
    expect(problems).toMatchObject([{ severity: "warning", file: "kick.toml", key: "aliases" }]);
  });

  it("warns once when it replaces a stock move and says nothing of that move's stun or knock-down", () => {
    const parry = (more) => ({ "p.toml": defenceFile("parry", `${more}\n[variants.high]\n[variants.low]`) });
    expect(problemsOf(parry(""))).toEqual([
      'p.toml: warning: stun_beats: is not set, though the stock "parry" that this replaces has stun_beats = 1; copy that, or set 0 to do without',
    ]);
    expect(problemsOf(parry("stun_beats = 0"))).toEqual([]);
    expect(problemsOf({ "s.toml": attackFile("sweep", 'countered_by = ["jump"]') })).toEqual([
      expect.stringContaining("s.toml: warning: knockdown_beats"),
    ]);
  });

  it("warns of leaving out stock moves where there are none beneath", () => {
    const { problems } = checkContent(
      folderOf({ ...stockFiles, "yard.toml": 'version = 1\nwithout = ["duck"]' }),
    );
    expect(problems).toMatchObject([{ severity: "warning", file: "yard.toml", key: "without" }]);
  });

  it("drops stock moves only when its settings say so", () => {
    const { moves } = contentOf({}, { without: ["parry"] });
    expect(moves.find(({ name }) => name === "sweep").counteredBy).toEqual(["jump"]);
    expect(namesOf(contentOf({ "a.toml": attackFile("cosh") }, { stock_moves: false }))).toEqual(["cosh"]);
  });

  it.each([
    ["lethal = true", "version: is missing"],
    ["version = 2", "version: must be 1"],
    ['version = 1\nlethal = "yes"', 'lethal: must be true or false, but is "yes"'],
    ["version = 1\ngroup_fight = true", "did you mean group_fights?"],
    ['version = 1\nwithout = ["kick"]', '"kick" is not the command word of a stock move'],
    ["version = 1\nstock_moves = false", "no attack at all"],
  ])("has its settings checked: %j", (text, message) => {
    expect(problemsOf({ "yard.toml": text })).toEqual([expect.stringContaining(message)]);
  });
});

describe("fuzzed files", () => {
  /** Either errors that are fit to print, or content that a yard can play. */
  function survives(text) {
    const { content, problems } = overStock({ "fuzz.toml": text });
    expect(problems.map(formatProblem).join("")).not.toMatch(/\p{Cc}/u);
    expect(problems.some(({ severity }) => severity === "error")).toBe(content === undefined);
    if (!content) return false;
    const yard = new Yard(content, () => 0.5);
    const { fighter } = yard.enter("Ann");
    for (const line of [`${content.moves.at(-1).name} nettle`, "moves", "help"]) yard.command(fighter, line);
    yard.advance(60_000);
    const { lines, status } = yard.drain().get(fighter);
    expect(lines.map(({ text }) => text).join("")).not.toMatch(/\p{Cc}|undefined|NaN|There is no command/u);
    expect(status.pl).toBeGreaterThanOrEqual(0);
    return true;
  }

  it("with text spliced in", () => {
    const splice = fc.tuple(fc.nat(400), fc.nat(6), fc.string({ unit: "binary-ascii", maxLength: 4 }));
    let loaded = 0;
    fc.assert(
      fc.property(fc.constantFrom(...Object.values(stockFiles)), splice, (text, [at, cut, extra]) => {
        loaded += Number(survives(text.slice(0, at) + extra + text.slice(at + cut)));
      }),
      { seed: 3, numRuns: 400 },
    );
    expect(loaded).toBeGreaterThan(50);
  });

  it("with any value under any key", () => {
    const key = fc.constantFrom(
      ...Object.keys(MOVE_FIELDS),
      "requires",
      "variants",
      "constructor",
      "__proto__",
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { depthSize: "small" },
        fc.string({ unit: "binary", maxLength: 5 }),
        fc.double({ min: -1, max: 3 }),
        fc.boolean(),
        fc.array(tie("value"), { maxLength: 2 }),
        fc.dictionary(key, tie("value"), { maxKeys: 2 }),
      ),
    }));
    const base = {
      name: "kick",
      move_type: "attack",
      stamina_cost: 1,
      hit_time_ms: 9,
      damage_pct: 0.1,
      telegraph: "!",
    };
    fc.assert(
      fc.property(key, value, (name, given) => void survives(stringify({ ...base, [name]: given }))),
      { seed: 4, numRuns: 400 },
    );
  });
});

describe("the shipped JSON Schemas", () => {
  it.each(Object.entries(jsonSchemas()))(
    "%s is current (else run test/yard/write-schemas.ts)",
    (name, schema) => {
      expect(JSON.parse(readFileSync(join(stockDir, name), "utf8"))).toEqual(schema);
    },
  );
});
