import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { stringify } from "smol-toml";
import { describe, expect, it, vi } from "vitest";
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
import { formatProblem, Problems } from "./problem.ts";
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

  it("may end its lines with a bare CR", () => {
    const text = `# a boot\n${kick}`;
    expect(contentOf({ "kick.toml": text.replaceAll("\n", "\r") })).toEqual(contentOf({ "kick.toml": text }));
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
    ["# to do\n", "is empty"],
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

describe("a slip of an editor or of habit is named, with its line", () => {
  it.each([
    ["description = “A boot”", "curly quotes"],
    ['description = "A boot”', "curly quotes"],
    ["aliases = [‘k’]", "curly quotes"],
    ["stun_beats\u00a0= 1", "a no-break space"],
    ["stun_beats = \u200b1", "an invisible character"],
    ["stun_beats = –1", "a dash in place of a minus"],
    ["stun_beats ＝ 1", "a full-width character"],
    ["stun_beats = 0,5", "a comma in a number"],
    ["stun_beats = .5", "a point needs a digit"],
    ["stun_beats = 15%", "a unit after a number"],
    ["stun_beats = 900ms", "a unit after a number"],
    ["requires = { foe_down = True }", "write true or false"],
    ["stun_beats = 1;", "a semicolon"],
    ["stun_beats = 1,", "a comma at the end"],
    ["stun_beats: 1", "a colon after the key"],
    ["stun beats = 1", "a space in a key"],
    ["stun_beats =", "the value is missing"],
    ["stun_beats = 1 // short", "a comment begins with #"],
    ["description = A boot", "text needs quotes"],
    ["aliases = [k, kk]", "text needs quotes"],
    ['aliases = "k", "kk"', "a list needs brackets"],
    ['aliases = ["k" "kk"]', "a comma is missing"],
    ['aliases = ["k"', "closing"],
    ['description = "A boot', "a closing quote is missing"],
    ['description = "A "big" boot"', "a quote inside text"],
    ['description = "A \\o/ boot"', "a backslash in text"],
    ["[variants low]", "a space in a heading"],
    ["stamina_cost = 5", "given twice"],
    ["```", "a Markdown fence"],
    ['description = "“Oof”, at 0,5%"; # it’s fine', "a semicolon"],
  ])("%s", (line, cause) => {
    const [problem, ...others] = problemsOf({ "kick.toml": `${kick}${line}` });
    expect(problem).toMatch(/^kick\.toml:8: error: bad TOML at line 8, column \d+: /);
    expect([problem, others]).toEqual([expect.stringContaining(cause), []]);
  });
});

describe("files that are within the limits, and full of faults", () => {
  const unknownKeys = (count) => Array.from({ length: count }, (_, at) => `k${at} = 1\n`).join("");

  it("have 20 errors listed for a file, and the next file's as well", () => {
    const lines = problemsOf({ "a.toml": kick + unknownKeys(5000), "b.toml": "=" });
    expect(lines).toHaveLength(22);
    expect(lines[20]).toBe("a.toml: error: has more than 20 errors; the rest are not listed");
    expect(lines[21]).toMatch(/^b\.toml:1: error/);
  });

  it("are read no further than the hundredth error", () => {
    const folder = folderOf(Object.fromEntries([..."abcdef"].map((name) => [name, kick + unknownKeys(30)])));
    const last = vi.spyOn(folder.moves[5], "text", "get");
    const { problems } = checkContent(folder);
    expect(problems).toHaveLength(101);
    expect(problems.at(-1).message).toMatch(/^the list stops at 100 errors/);
    expect(last).not.toHaveBeenCalled();
  });

  it("get a suggestion only for what is listed, and once for what variants inherit", () => {
    const problems = new Problems();
    const hint = vi.fn(() => "?");
    for (let at = 0; at < 5000; at++)
      problems.add({ severity: "error", file: "a", message: `fault ${at % 64}` }, hint);
    expect(hint).toHaveBeenCalledTimes(20);
  });

  it("cannot hide an error behind warnings", () => {
    const files = Array.from({ length: 150 }, (_, at) => [`${at}.toml`, attackFile(`m${at}`)]);
    const { content, problems } = overStock({ ...Object.fromEntries(files), "z.toml": attackFile("m0") });
    expect(content).toBeUndefined();
    expect(problems.filter(({ severity }) => severity === "error")).toMatchObject([{ file: "z.toml" }]);
  });

  const deep = Array(20_000).fill("a").join(".");
  it.each([
    ["a key", `${deep} = 1`],
    ["a key in a field", `description.${deep} = 1`],
    ["a key in a list", `description = [{ ${deep} = 1 }]`],
    ["a key in a list of names", `aliases = [[{ ${deep} = 1 }]]`],
    ["a heading", `[[stun_beats]]\n[stun_beats.${deep}]`],
    ["a variant", `[variants.${deep}]`],
    ["brackets", `aliases = ${"[".repeat(20_000)}`],
    ["one long key", `variants.${"a".repeat(20_000)} = 1`],
  ])("get a short refusal for %s 20,000 deep", (_, line) => {
    const [first, ...others] = problemsOf({ "kick.toml": kick + line });
    for (const problem of [first, ...others]) expect(problem).toMatch(/^kick\.toml(:8)?: error: .{10,400}$/);
  });
});

describe("an attack that can land again before its victim recovers", () => {
  const jab = (more, cost = 0, damage = 0, name = "jab") =>
    attackFile(name, `countered_by = ["duck"]\n${more}`)
      .replace("stamina_cost = 4", `stamina_cost = ${cost}`)
      .replace("0.2", damage);
  const WAITS = "stun_beats = 1\nrequires = { foe_stunned = false }";

  it.each([
    ["free", jab("stun_beats = 1"), "error: stun_beats"],
    ["all but free", jab("stun_beats = 1", 0.1, 0.001), "error: stun_beats"],
    ["free, and knocks down", jab("knockdown_beats = 1"), "error: knockdown_beats"],
    ["too quick to slip, though it waits", jab(WAITS).replace("500", "1"), "error: stun_beats"],
    ["soon ended by stamina", jab("stun_beats = 1", 10), "warning: stun_beats"],
    ["soon ended by a knockout", jab("stun_beats = 1", 0, 0.2), "warning: stun_beats"],
  ])("is reported when it is %s", (_, text, report) => {
    expect(problemsOf({ "jab.toml": text })).toEqual([
      expect.stringContaining(`jab.toml: ${report}: "jab" can land again before its victim can act or flee`),
    ]);
  });

  it("is refused when two take turns, each waiting for its own hold to end", () => {
    const trip = jab("knockdown_beats = 1\nrequires = { foe_down = false }", 0, 0, "trip");
    expect(problemsOf({ "jab.toml": jab(WAITS), "trip.toml": trip })).toEqual([
      expect.stringMatching(/^jab\.toml: error/),
      expect.stringMatching(/^trip\.toml: error/),
    ]);
  });

  it.each([
    ["waits for the stun to end", jab(WAITS)],
    ["is as slow as the refusal asks", jab("stun_beats = 1").replace("500", "3250")],
  ])("is not one that %s, from which the victim can flee", (_, text) => {
    expect(problemsOf({ "jab.toml": jab("stun_beats = 1") })[0]).toMatch(/hit_time_ms to 3250$/);
    expect(problemsOf({ "jab.toml": text })).toEqual([]);
    const yard = new Yard(contentOf({ "jab.toml": text }), () => 0.5);
    const [ann, bob] = ["Ann", "Bob"].map((name) => yard.enter(name).fighter);
    for (let now = 0; now < 10_000 && bob.tally.fled === 0; now += 125) {
      yard.advance(now);
      yard.command(ann, "jab bob");
      if (now >= 3250) yard.command(bob, "flee");
    }
    expect(bob.tally.fled).toBe(1);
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

it("move files and settings of version 1 load whole, with no warning", () => {
  const dir = join(stockDir, "../test/fixtures/content/yard-1");
  const files = readdirSync(dir).map((name) => [name, readFileSync(join(dir, name), "utf8")]);
  const { content, problems } = checkContent(folderOf(Object.fromEntries(files)));
  expect(problems).toEqual([]);
  expect(content).toEqual(JSON.parse(readFileSync(`${dir}.json`, "utf8")));
});

describe("the shipped JSON Schemas", () => {
  it.each(Object.entries(jsonSchemas()))(
    "%s is current (else run test/yard/write-schemas.ts)",
    (name, schema) => {
      expect(JSON.parse(readFileSync(join(stockDir, name), "utf8"))).toEqual(schema);
    },
  );
});
